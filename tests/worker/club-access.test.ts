import { env } from 'cloudflare:test';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { call, expectRefusal, get, newKey } from './support/api';
import { clubIdOf, listen, newClub, openSocket, play } from './support/clubs';
import { rows } from './support/storage';

const changeCode = async ({ host }) => (await host.ask('PUT', '', { newCode: true })).body.code;
const makeHost = ({ host }, { id }) => host.ask('PUT', `/members/${id}`, { host: true });
const seatCodeOf = async (host, { id }) =>
  (await host.ask('POST', `/members/${id}/seat`)).body.seat;
const roles = async (member) =>
  (await member.ask('GET', '')).body.members.map(({ name, host }) => [name, host]);

/** Does `other` once a request has read its caller's role, just before its first write. */
function beforeFirstWrite(other) {
  const prototype = Object.getPrototypeOf(env.DB);
  const batch = prototype.batch;
  const spy = vi.spyOn(prototype, 'batch').mockImplementation(async function (statements) {
    if (statements.some(({ statement }) => /\b(INSERT|UPDATE|DELETE)\b/.test(statement))) {
      spy.mockRestore();
      await other();
    }
    return batch.call(this, statements);
  });
  onTestFinished(() => spy.mockRestore());
}

describe('a new code', () => {
  test('reaches hosts alone, and the members go on by any code that the club has had', async () => {
    const club = await newClub('Ana');
    const [ana] = club.members;
    const [hosts, anas] = [await listen(club.code, club.host), await listen(club.code, ana)];
    const second = await changeCode(club);
    await hosts.heard((news) => news.club?.code === second);
    expect((await anas.heard((news) => news.club?.codeIsOld)).club.code).toBe(club.code);
    const third = await changeCode(club);
    await hosts.heard((news) => news.club?.code === third && !news.club.codeIsOld);

    const reopened = await listen(club.code, ana);
    await reopened.heard((news) => news.club);
    const replies = [
      await ana.ask('GET', ''),
      await ana.ask('POST', '/polls', {}),
      await call('GET', `/clubs/${second}`, { key: ana.key }),
      await call('GET', '/clubs', { key: ana.key }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    const told = [replies.map(({ body }) => body), anas.messages, reopened.messages];
    expect(JSON.stringify(told)).not.toContain(third);
    expect((await get(`/clubs/${replies[3].body.clubs[0].code}`, ana.key)).you.id).toBe(ana.id);

    expect((await club.host.ask('POST', '/polls', {})).body.club.code).toBe(third);
    await makeHost(club, ana);
    await anas.heard((news) => news.club?.code === third);
  });

  test('shuts out a removed member and a stranger, and lets in whoever a host gives it to', async () => {
    const club = await newClub('Ana');
    const [ana] = club.members;
    const code = await changeCode(club);
    await club.host.ask('DELETE', `/members/${ana.id}`);
    for (const ask of [ana.ask, club.stranger]) {
      expectRefusal(await ask('GET', ''), 404, 'not_found');
      expectRefusal(await ask('POST', '/members', { name: 'Back' }), 404, 'not_found');
    }
    const joining = { key: newKey(), body: { name: 'Bo' } };
    expect((await call('POST', `/clubs/${code}/members`, joining)).status).toBe(200);
  });
});

describe('a seat that is handed on', () => {
  test("ends the old key's ticket and socket, and gives the new key its own", async () => {
    const club = await newClub('Ana');
    const [ana] = club.members;
    const { ticket } = (await ana.ask('POST', '/tickets')).body;
    const old = await listen(club.code, ana);
    const ask = club.asker(newKey());
    await ask('POST', '/members', { seat: await seatCodeOf(club.host, ana) });
    expect((await old.closed).code).toBe(4403);
    expect((await openSocket(club.code, ticket)).status).toBe(403);
    await (await listen(club.code, { ask })).heard((news) => news.club);
  });

  test('tells nothing to a socket whose ticket was checked just before', async () => {
    const club = await newClub('Ana');
    const [ana] = club.members;
    const { player } = (await rows('members')).find(({ id }) => id === ana.id);
    await club.stranger('POST', '/members', { seat: await seatCodeOf(club.host, ana) });
    const id = await clubIdOf(club.code);
    const { webSocket } = await env.CLUB.getByName(id).fetch(
      `https://club/?club=${id}&member=${ana.id}&player=${player}`,
      { headers: { Upgrade: 'websocket' } },
    );
    const first = new Promise((resolve) => {
      for (const type of ['message', 'close']) webSocket.addEventListener(type, resolve);
    });
    webSocket.accept();
    expect((await first).code).toBe(4403);
  });

  test('goes to a pupil who has joined again under another name, once they agree to lose that', async () => {
    const club = await newClub('Ana', 'Ana 2');
    const [ana, again] = club.members;
    const round = await club.round();
    await play(ana, round, 5);
    await play(again, round, 9);
    const seat = await seatCodeOf(club.host, ana);
    const take = (body) => again.ask('POST', '/members', body);
    expectRefusal(await take({ seat }), 409, 'already_member');
    expectRefusal(await take({ seat: 'X', replace: true }), 403, 'wrong_seat');
    expectRefusal(
      await club.host.ask('POST', '/members', { seat, replace: true }),
      409,
      'last_host',
    );
    expect(await roles(again)).toHaveLength(3);

    for (const body of [{ seat, replace: true }, { seat, replace: true }, { seat }]) {
      expect((await take(body)).body).toEqual({ id: ana.id, name: 'Ana', host: false });
    }
    expect(await club.table()).toEqual([
      ['Ana', 1],
      ['Host', 0],
    ]);
    expectRefusal(await ana.ask('POST', '/members', { seat }), 403, 'wrong_seat');
  });

  test('costs a pupil nothing if another key takes it first', async () => {
    const club = await newClub('Ana', 'Ana 2');
    const [ana, again] = club.members;
    const seat = await seatCodeOf(club.host, ana);
    beforeFirstWrite(() => club.stranger('POST', '/members', { seat }));
    expectRefusal(await again.ask('POST', '/members', { seat, replace: true }), 403, 'wrong_seat');
    expect((await again.ask('GET', '')).body.you.name).toBe('Ana 2');
  });

  test.each([
    ['removed', 'DELETE', undefined],
    ['demoted', 'PUT', { host: false }],
  ])('is no way back for a host who is %s', async (_, method, body) => {
    const club = await newClub('Ana');
    const [ana] = club.members;
    await makeHost(club, ana);
    const seat = await seatCodeOf(ana, club.host);
    await club.host.ask(method, `/members/${ana.id}`, body);
    expectRefusal(await club.stranger('POST', '/members', { seat }), 403, 'wrong_seat');
  });
});

describe('nobody inherits a club unasked', () => {
  test('the only host can leave once there is another, or nobody else', async () => {
    const club = await newClub('Ana', 'Bo');
    const [ana, bo] = club.members;
    const leave = (member) => member.ask('DELETE', `/members/${member.id}`);
    expectRefusal(await leave(club.host), 409, 'last_host');
    await makeHost(club, bo);
    expect((await leave(club.host)).status).toBe(200);
    expect(await roles(ana)).toEqual([
      ['Ana', false],
      ['Bo', true],
    ]);
    for (const member of [ana, bo]) expect((await leave(member)).status).toBe(200);
    expect(await rows('clubs')).toEqual([]);
  });

  test.each([
    ['remove each other', 'DELETE', undefined, 'other', 403, 'forbidden'],
    ['demote each other', 'PUT', { host: false }, 'other', 403, 'forbidden'],
    ['leave', 'DELETE', undefined, 'own', 409, 'last_host'],
    ['step down', 'PUT', { host: false }, 'own', 409, 'last_host'],
  ])('of two hosts who %s at once, one stays', async (_, method, body, whose, status, code) => {
    const club = await newClub('Ana', 'Bo');
    const [ana, bo] = club.members;
    await makeHost(club, bo);
    const act = (own, other) => own.ask(method, `/members/${{ own, other }[whose].id}`, body);
    beforeFirstWrite(() => act(bo, club.host));
    expectRefusal(await act(club.host, bo), status, code);
    expect((await roles(ana)).filter(([, host]) => host)).toEqual([
      [whose === 'own' ? 'Host' : 'Bo', true],
    ]);
  });

  test('a host who loses the role during a request writes nothing', async () => {
    const club = await newClub('Ana', 'Bo');
    const [ana, bo] = club.members;
    const round = await club.round();
    const tables = ['clubs', 'members', 'rounds', 'list_parts', 'word_lists', 'former_codes'];
    const before = await Promise.all(tables.map(rows));
    for (const asked of [
      ['PUT', '', { newCode: true }],
      ['DELETE', ''],
      ['PUT', `/members/${ana.id}`, { host: true }],
      ['DELETE', `/members/${bo.id}`],
      ['POST', `/members/${club.host.id}/seat`],
      ['POST', '/rounds', { game: 'maze', seconds: 60 }],
      ['DELETE', `/rounds/${round.id}`],
      ['PUT', '/words', { text: 'cat' }],
    ]) {
      await makeHost(club, ana);
      beforeFirstWrite(() => club.host.ask('PUT', `/members/${ana.id}`, { host: false }));
      expectRefusal(await ana.ask(...asked), 403, 'forbidden');
      expect(await Promise.all(tables.map(rows)), asked.join()).toEqual(before);
    }
  });
});
