import { env } from 'cloudflare:test';
import { describe, expect, test, vi } from 'vitest';
import { call, expectRefusal, newKey, scoring } from './support/api';
import { enter, listen, newClub, play } from './support/clubs';

const paste = async ({ host }, text) => (await host.ask('POST', '/seats', { text })).body.seats;
const names = async ({ host }) => (await host.ask('GET', '')).body.members.map(({ name }) => name);
const lookUp = (body, key = newKey()) => call('POST', '/codes', { key, body });
const pupils = (count) => Array.from({ length: count }, (_, at) => `Pupil ${at}`).join('\n');

/** Uses a card on a wiped device. */
async function sit(club, { seat }) {
  const key = newKey();
  const { status, body } = await club.asker(key)('POST', '/members', { seat });
  expect(status).toBe(200);
  return { ...body, key, ask: club.asker(key) };
}

describe('a class list', () => {
  test('makes members who have not begun, and cards that only hosts can read', async () => {
    const club = await newClub('Bo');
    const cards = await paste(club, 'Müller, Anna\nKoch, Ben');
    expect(cards.map(({ name }) => name)).toEqual(['Anna Müller', 'Ben Koch']);
    expect(cards[0].url).toMatch(new RegExp(`/c/${club.code}#seat=${cards[0].seat}$`));
    expect((await club.host.ask('GET', '/seats')).body.seats).toEqual(cards);
    const { others } = await club.results(await club.round());
    expect(others.find(({ name }) => name === 'Ben Koch')).toMatchObject({ begun: 0 });

    const anna = await sit(club, cards[0]);
    expect(JSON.stringify((await anna.ask('GET', '')).body)).not.toContain(cards[1].seat);
    expectRefusal(await anna.ask('GET', '/seats'), 403, 'forbidden');
    expectRefusal(await anna.ask('POST', '/seats', { text: 'Ben Koch' }), 403, 'forbidden');
    expectRefusal(await anna.ask('POST', `/members/${cards[1].id}/card`), 403, 'forbidden');
    expectRefusal(await club.host.ask('POST', '/seats', { text: ' ' }), 422, 'invalid_request');
  });

  test('pasted again keeps every card, after a rename and in another order too', async () => {
    const club = await newClub();
    const first = await paste(club, 'Anna Müller\nBen Koch\nLi\nLi');
    await club.host.ask('PUT', `/members/${first[1].id}`, { name: 'Benny' });
    const again = await paste(club, 'MÜLLER\tAnna\nBen\tKoch\nLi\nLi\nNew');
    expect(again.slice(0, 4).map(({ seat }) => seat)).toEqual(first.map(({ seat }) => seat));
    expect(await names(club)).toEqual(['Host', 'Anna Müller', 'Benny', 'Li', 'Li 2', 'New']);
  });

  test('sent twice at once gives the same cards', async () => {
    const club = await newClub('Pupil 1');
    const [one, other] = await Promise.all([paste(club, pupils(5)), paste(club, pupils(5))]);
    expect(one).toHaveLength(5);
    expect(other).toEqual(one);
  });

  test('gives a member a card for their own seat, and a host none', async () => {
    const club = await newClub('ana');
    const [ana] = club.members;
    const { body } = await club.host.ask('POST', '/seats', { text: 'HOST\nAna' });
    expect(body).toMatchObject({ seats: [{ id: ana.id }], hosts: ['Host'] });
    expect((await ana.ask('GET', '')).body.members.map(({ card }) => card)).toEqual([
      undefined,
      true,
    ]);
  });

  test('fills a club in a few queries, and is refused whole if it is too long', async () => {
    const club = await newClub();
    expectRefusal(await club.host.ask('POST', '/seats', { text: pupils(200) }), 409, 'club_full');
    expect(await names(club)).toEqual(['Host']);
    const prepare = vi.spyOn(Object.getPrototypeOf(env.DB), 'prepare');
    expect(await paste(club, pupils(199))).toHaveLength(199);
    expect(prepare.mock.calls.length).toBeGreaterThan(0);
    expect(prepare.mock.calls.length).toBeLessThan(20);
    prepare.mockRestore();
  });
});

describe('a card', () => {
  test('takes its seat again and again, with its results and its open run', async () => {
    const club = await newClub();
    const [card] = await paste(club, 'Ana');
    const round = await club.round({ attempts: 2 });
    const first = await sit(club, card);
    await play(first, round, 5);
    const open = await enter(first, round);
    const second = await sit(club, {
      seat: ` ${card.seat.toLowerCase().replace(/..../, '$& - ')}`,
    });
    expect((await enter(second, round)).id).toBe(open.id);
    expect((await club.results(round)).entries).toMatchObject([{ name: 'Ana', score: 5 }]);
    expectRefusal(
      await first.ask('GET', `/rounds/${round.id}/runs?member=${card.id}`),
      403,
      'forbidden',
    );
  });

  test('outlasts a year, a closed club, a change of code and a host, and tells no new code', async () => {
    const club = await newClub('Bo');
    const [bo] = club.members;
    const [card] = await paste(club, 'Ana');
    await club.host.ask('PUT', `/members/${bo.id}`, { host: true });
    await bo.ask('DELETE', `/members/${bo.id}`);
    await club.host.ask('PUT', '', { open: false, newCode: true });
    vi.setSystemTime(Date.now() + 366 * 86_400_000);
    expect((await lookUp({ code: card.seat })).body).toEqual({
      code: club.code,
      seat: { id: card.id, name: 'Ana', isCard: true, isYours: false },
    });
    expect((await sit(club, card)).name).toBe('Ana');
    expect((await club.host.ask('GET', '/seats')).body.seats).toEqual([card]);
    expectRefusal(await club.stranger('POST', '/members', { seat: 'X' }), 404, 'not_found');
  });

  test('takes no seat in another club', async () => {
    const [card] = await paste(await newClub(), 'Ana');
    const other = await newClub();
    expectRefusal(await other.stranger('POST', '/members', card), 403, 'wrong_seat');
  });

  test('once replaced is dead, and its holder is out', async () => {
    const club = await newClub();
    const [card] = await paste(club, 'Ana');
    const finder = await sit(club, card);
    const socket = await listen(club.code, finder);
    const { body: fresh } = await club.host.ask('POST', `/members/${card.id}/card`);
    expect((await socket.closed).code).toBe(4403);
    expectRefusal(await finder.ask('POST', '/members', card), 403, 'wrong_seat');
    expect((await sit(club, fresh)).id).toBe(card.id);
    expectRefusal(await club.host.ask('POST', `/members/${club.host.id}/card`), 409, 'no_card');
  });

  test('ends when its member is made a host, which an empty seat cannot be', async () => {
    const club = await newClub();
    const [card] = await paste(club, 'Ana');
    const promote = () => club.host.ask('PUT', `/members/${card.id}`, { host: true });
    expectRefusal(await promote(), 409, 'seat_empty');
    await sit(club, card);
    expect((await promote()).body.host).toBe(true);
    expectRefusal(await club.stranger('POST', '/members', card), 403, 'wrong_seat');
    expect(await paste(club, 'Ana')).toEqual([]);
  });

  test('and a one-use code leave each other alone', async () => {
    const club = await newClub();
    const [card] = await paste(club, 'Ana');
    const { body: once } = await club.host.ask('POST', `/members/${card.id}/seat`);
    await sit(club, card);
    expectRefusal(await lookUp({ code: once.seat }), 404, 'not_found');
    expect((await lookUp({ code: once.seat, club: club.code })).body.seat.isCard).toBe(false);
    await sit(club, once);
    expectRefusal(await club.stranger('POST', '/members', once), 403, 'wrong_seat');
    await sit(club, card);
  });

  test('is no wrong guess, however many pupils type theirs', async () => {
    const club = await newClub();
    const limit = vi.spyOn(env.WRONG_CODES_BY_ADDRESS, 'limit');
    const [card] = await paste(club, 'Ana');
    await lookUp({ code: card.seat });
    await sit(club, card);
    expect((await lookUp({ code: club.code })).body).toEqual({ code: club.code });
    expect(limit).not.toHaveBeenCalled();
    expectRefusal(await lookUp({ code: 'AAAA-AAAA' }), 404, 'not_found');
    expectRefusal(await lookUp({ code: 'AAAA-AAAA', club: club.code }), 403, 'wrong_seat');
    expect(limit).toHaveBeenCalledTimes(2);
    limit.mockRestore();
  });
});

describe('a shared device', () => {
  test('gives up a seat and keeps its results, even those that arrive later', async () => {
    const club = await newClub('Bo');
    const [card] = await paste(club, 'Ana');
    const round = await club.round();
    const ana = await sit(club, card);
    const run = await enter(ana, round);
    expect((await ana.ask('DELETE', '/seat')).status).toBe(200);
    expect((await ana.ask('GET', '')).body.you).toBeUndefined();
    await run.send(scoring(5));
    expect((await club.results(round)).entries).toMatchObject([{ name: 'Ana', score: 5 }]);
  });

  test('cannot give up a seat that has no card', async () => {
    const { members } = await newClub('Bo');
    expectRefusal(await members[0].ask('DELETE', '/seat'), 409, 'no_card');
    expect((await members[0].ask('GET', '')).body.you.name).toBe('Bo');
  });

  test("gives the second pupil a run of their own, and keeps the first's open", async () => {
    const club = await newClub();
    const [anas, bos] = await paste(club, 'Ana\nBo');
    const round = await club.round();
    const tablet = await sit(club, anas);
    const { id } = await enter(tablet, round);
    await tablet.ask('DELETE', '/seat');
    await tablet.ask('POST', '/members', bos);
    expect((await enter(tablet, round)).id).not.toBe(id);
    expect((await enter(await sit(club, anas), round)).id).toBe(id);
  });

  test("never deletes a card's seat by `replace`", async () => {
    const club = await newClub();
    const [anas, bos] = await paste(club, 'Ana\nBo');
    const round = await club.round();
    const tablet = await sit(club, anas);
    await play(tablet, round, 5);
    expectRefusal(await tablet.ask('POST', '/members', bos), 409, 'already_member');
    expect((await tablet.ask('POST', '/members', { ...bos, replace: true })).body.name).toBe('Bo');
    await play(tablet, round, 9);
    expect((await club.results(round)).entries).toMatchObject([
      { name: 'Bo', score: 9 },
      { name: 'Ana', score: 5 },
    ]);
    expect((await sit(club, anas)).name).toBe('Ana');
  });
});
