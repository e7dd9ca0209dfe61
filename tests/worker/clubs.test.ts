import { env } from 'cloudflare:test';
import { describe, expect, test } from 'vitest';
import { admin, see } from './support/admin';
import { call, expectRefusal, get, newKey } from './support/api';
import { DAY, pass } from './support/clock';
import { clubIdOf, newClub, play, tryToEnter } from './support/clubs';
import { rows } from './support/storage';

const CLUB_TABLES = [
  'clubs',
  'members',
  'rounds',
  'list_parts',
  'entries',
  'score_sheets',
  'former_codes',
  'word_lists',
];
const clubRows = async () => (await Promise.all(CLUB_TABLES.map(rows))).flat();
const found = (key, name = 'Chess') =>
  call('POST', '/clubs', { key, body: { name, memberName: 'Ada' } });

describe('founding and joining', () => {
  test('a club has a code with no look-alikes, a link, and its founder as host', async () => {
    const key = newKey();
    const { body } = await found(key, '  Class   5b ');
    expect(body).toEqual({
      code: expect.stringMatching(/^[2-9A-HJKMNP-Z]{8}$/),
      name: 'Class 5b',
      url: `https://arcade.test/c/${body.code}`,
    });
    const { you, members } = await get(`/clubs/${body.code}`, key);
    expect(you).toMatchObject({ name: 'Ada', host: true });
    expect(members).toEqual([you]);
    expectRefusal(await found(key, ' \u200b '), 422, 'invalid_request');
  });

  test('a code is read in any case and spacing, and from Cyrillic look-alikes', async () => {
    const { code } = await newClub();
    await env.DB.prepare("UPDATE clubs SET code = 'ABEK3PXC' WHERE code = ?").bind(code).run();
    for (const typed of ['abek-3pxc', ' ABEK 3PXC ', 'АВЕК–ЗРХС', 'авекзрхс', 'ＡＢＥＫ3ＰＸＣ']) {
      expect((await get(`/clubs/${encodeURIComponent(typed)}`)).code).toBe('ABEK3PXC');
    }
  });

  test('joining twice is harmless, and two members cannot share a name', async () => {
    const {
      members: [ana],
      stranger,
    } = await newClub('Ана-Марија');
    const again = await ana.ask('POST', '/members', { name: 'Other' });
    expect(again.body).toEqual({ id: ana.id, name: 'Ана-Марија', host: false });
    expectRefusal(await stranger('POST', '/members', { name: 'ана марија' }), 409, 'name_taken');
  });

  test('no filter judges a name within a club, but a stranger is not shown one that it objects to', async () => {
    const { code, host, join, stranger } = await newClub();
    const dick = await join('Dick');
    expect((await host.ask('PUT', `/members/${dick.id}`, { name: 'P155' })).body.name).toBe('P155');
    await host.ask('PUT', '', { name: 'Room P155' });
    expect((await dick.ask('GET', '')).body.name).toBe('Room P155');
    expect((await stranger('GET', '')).body.name).toBe(`${code.slice(0, 4)}-${code.slice(4)}`);
    expect((await found(newKey(), 'Room P155')).body.name).toBe('Room P155');
  });

  test('a club takes 200 members, and a player 20 clubs', async () => {
    const club = await newClub();
    await env.DB.prepare(
      `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 198)
       INSERT INTO members (club, id, player, name, name_key, number) SELECT ?, i, i, i, i, i FROM n`,
    )
      .bind(await clubIdOf(club.code))
      .run();
    await club.join('Last');
    expectRefusal(await club.stranger('POST', '/members', { name: 'Late' }), 409, 'club_full');

    const key = newKey();
    for (let count = 0; count < 20; count++) expect((await found(key)).status).toBe(201);
    expectRefusal(await found(key), 409, 'too_many_clubs');
    const other = await newClub();
    expectRefusal(await other.asker(key)('POST', '/members', { name: 'A' }), 409, 'too_many_clubs');
  });

  test('after 60 wrong codes an address is refused right ones too, but a member is not', async () => {
    const { code, host } = await newClub();
    const look = (typed, key = newKey()) =>
      call('GET', `/clubs/${typed}`, { key, address: '203.0.113.9' });
    for (let count = 0; count < 60; count++) expectRefusal(await look('ZZZZ'), 404, 'not_found');
    expectRefusal(await look('ZZZZ'), 429, 'rate_limited');
    expectRefusal(await look(code), 429, 'rate_limited');
    expect((await look(code, host.key)).status).toBe(200);
    pass(60_000);
    expect((await look(code)).status).toBe(200);
  });
});

describe('privacy', () => {
  test('a stranger sees the name alone, and a member cannot do what a host does', async () => {
    const {
      code,
      host,
      members: [ana],
      stranger,
      round,
    } = await newClub('Ana');
    const { id } = await round();
    expect((await stranger('GET', '')).body).toEqual({ code, name: '5b', open: true });
    const forHosts = [
      ['PUT', '', { open: false }],
      ['DELETE', ''],
      ['POST', '/rounds', { game: 'maze', seconds: 60 }],
      ['PUT', `/members/${ana.id}`, { host: true }],
      ['DELETE', `/members/${host.id}`],
      ['POST', `/members/${host.id}/seat`],
      ['PUT', '/words', { text: 'cat' }],
      ...['/words', '/report', '/results.csv'].map((path) => ['GET', path]),
      ['GET', `/rounds/${id}/runs?member=${host.id}`],
      ['DELETE', `/rounds/${id}`],
    ];
    const forMembers = [
      ...['/table', '/records', '/rounds', `/rounds/${id}`].map((path) => ['GET', path]),
      ['POST', '/tickets'],
      ['POST', '/polls', {}],
    ];
    for (const asked of forHosts) expectRefusal(await ana.ask(...asked), 403, 'forbidden');
    for (const asked of [...forHosts, ...forMembers]) {
      expectRefusal(await stranger(...asked), 403, 'forbidden');
    }
    for (const asked of forMembers) expect((await ana.ask(...asked)).status).toBe(200);
  });

  test("a round's run is on no board and in no history, and its link names nothing of the club", async () => {
    const {
      code,
      members: [ana],
      round,
    } = await newClub('Anastasia');
    const set = await round();
    const run = await play(ana, set, 40);
    expect(run.result).toMatchObject({ score: 40, status: 'ranked' });
    expect(run.result.percentile).toBeUndefined();
    expect(await rows('bests')).toEqual([]);
    expect((await get('/me', ana.key)).history).toEqual([]);
    pass(DAY);
    const shown = await get(`/runs/${run.id}`);
    expect(shown).toMatchObject({ mode: 'round', replay: { score: 40 } });
    for (const secret of ['Anastasia', code, set.id, ana.id, await clubIdOf(code)]) {
      expect(JSON.stringify([shown, run])).not.toContain(secret);
    }
  });
});

describe('keeping order', () => {
  test('a host renames, shares the role, closes joining and changes the code', async () => {
    const {
      code,
      host,
      members: [ana],
      stranger,
    } = await newClub('Ana');
    const change = (who, body) => host.ask('PUT', `/members/${who.id}`, body);
    expectRefusal(await change(ana, { name: 'HOST' }), 409, 'name_taken');
    expectRefusal(await change(host, { host: false }), 409, 'last_host');
    expect((await change(ana, { name: 'Ana K', host: true })).body).toMatchObject({
      name: 'Ana K',
      host: true,
    });
    expect((await change(host, { host: false })).body.host).toBe(false);

    await ana.ask('PUT', '', { open: false });
    expectRefusal(await stranger('POST', '/members', { name: 'Bo' }), 403, 'forbidden');
    const { body } = await ana.ask('PUT', '', { newCode: true });
    expectRefusal(await call('GET', `/clubs/${code}`), 404, 'not_found');
    expect((await get('/clubs', ana.key)).clubs).toMatchObject([{ code: body.code }]);
  });

  test('a seat passes to a new key once, with its results and its used attempts', async () => {
    const club = await newClub('Ana');
    const [ana] = club.members;
    const round = await club.round();
    await play(ana, round, 5);
    await club.host.ask('PUT', '', { open: false });
    const { seat } = (await club.host.ask('POST', `/members/${ana.id}/seat`)).body;

    const key = newKey();
    expectRefusal(await club.asker(key)('POST', '/members', { seat: 'X' }), 403, 'wrong_seat');
    const back = await club.asker(key)('POST', '/members', { seat: seat.toLowerCase() });
    expect(back.body).toEqual({ id: ana.id, name: 'Ana', host: false });
    expect(await club.table()).toEqual([
      ['Ana', 1],
      ['Host', 0],
    ]);
    expectRefusal(await tryToEnter({ key }, round), 409, 'already_played');
    expectRefusal(await ana.ask('GET', '/table'), 403, 'forbidden');
    expectRefusal(await club.stranger('POST', '/members', { seat }), 403, 'wrong_seat');
  });

  test('leaving and joining again gives no second attempt', async () => {
    const club = await newClub('Ana');
    const [ana] = club.members;
    const round = await club.round();
    await play(ana, round, 5);
    expect((await ana.ask('DELETE', `/members/${ana.id}`)).status).toBe(200);
    expectRefusal(await tryToEnter(await club.join('Ana', ana.key), round), 409, 'already_played');
  });

  test('erasing takes a player out, and deletes a club whose only host they are', async () => {
    const club = await newClub('Ana', 'Bo');
    const {
      host,
      members: [ana, bo],
    } = club;
    const round = await club.round();
    await play(host, round, 3);
    await play(bo, round, 7);
    const isOnlyHost = async ({ key }) => (await get('/clubs', key)).clubs[0].isOnlyHost;
    expect([await isOnlyHost(host), await isOnlyHost(bo)]).toEqual([true, false]);
    await host.ask('PUT', `/members/${bo.id}`, { host: true });
    expect(await isOnlyHost(host)).toBe(false);

    await call('DELETE', '/me', { key: host.key });
    expect(JSON.stringify(await clubRows())).not.toMatch(new RegExp(`Host|${host.id}`));
    expect((await ana.ask('GET', '')).body.members).toMatchObject([
      { host: false },
      { host: true },
    ]);
    expect((await ana.ask('GET', '/table')).body.entries[0]).toMatchObject({
      name: 'Bo',
      points: 1,
    });
    await bo.ask('PUT', '', { newCode: true });
    expect((await call('DELETE', '/me', { key: bo.key })).status).toBe(200);
    expect(await clubRows()).toEqual([]);
  });

  test.each(['host', 'operator'])('a club that its %s deletes leaves nothing', async (who) => {
    const club = await newClub('Ana');
    await club.host.ask('PUT', '/words', { text: 'cat' });
    const run = await play(club.members[0], await club.round(), 5);
    if (who === 'host') await club.host.ask('DELETE', '');
    else {
      for (const name of ['5B', club.code.toLowerCase()]) {
        expect((await see(`/clubs?name=${name}`)).clubs).toMatchObject([{ members: 2 }]);
      }
      await admin('DELETE', `/clubs/${club.code}`);
      expect((await see('/acts')).acts).toMatchObject([{ kind: 'delete-club' }]);
    }
    expect(await clubRows()).toEqual([]);
    expect((await get(`/runs/${run.id}`)).replay.score).toBe(5);
  });
});
