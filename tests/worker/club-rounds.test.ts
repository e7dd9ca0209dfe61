import { env } from 'cloudflare:test';
import { describe, expect, test, vi } from 'vitest';
import { admin, onPlayer, onRun } from './support/admin';
import { call, expectRefusal, finish, get, newKey, scoring } from './support/api';
import { DAY, pass, SECOND } from './support/clock';
import { clubIdOf, enter, newClub, play, tryToEnter } from './support/clubs';
import { withRowsRead } from './support/storage';

describe('a round', () => {
  test('deals one setup, to members alone, between its opening and its close', async () => {
    const {
      host,
      members: [ana, bo],
    } = await newClub('Ana', 'Bo');
    const { body: round } = await host.ask('POST', '/rounds', {
      game: 'colorstack',
      seconds: 30,
      options: { level: 7 },
    });
    expectRefusal(await tryToEnter(ana, round), 409, 'not_open');
    vi.setSystemTime(round.opensAt);
    const { setup } = await enter(ana, round);
    expect(setup.level).toBe(7);
    expect((await enter(host, round)).setup).toEqual(setup);
    expect(JSON.stringify([round, await host.ask('GET', '')])).not.toContain(setup.seed);
    expectRefusal(await tryToEnter({ key: newKey() }, round), 403, 'forbidden');
    expectRefusal(await tryToEnter(bo, { ...round, game: 'maze' }), 422, 'invalid_options');
    pass(30 * SECOND);
    expectRefusal(await tryToEnter(bo, round), 409, 'closed');
  });

  test('counts the run of a player who is banned from the boards, and tells them so', async () => {
    const { host } = await newClub();
    const { body: round } = await host.ask('POST', '/rounds', { game: 'pausable', seconds: 30 });
    await finish(1, host.key);
    await onPlayer(host, 'ban');
    vi.setSystemTime(round.opensAt);
    expect((await play(host, round, 2)).result.status).toBe('ranked');
  });

  test.each([
    [{ game: 'maze' }, 'invalid_request'],
    [{ game: 'maze', seconds: 60, closesAt: '2100-02-01T00:00:00Z' }, 'invalid_request'],
    [{ game: 'maze', closesAt: '2099-02-01T00:00:00Z' }, 'invalid_request'],
    [{ game: 'maze', seconds: 1801 }, 'invalid_request'],
    [{ game: 'maze', seconds: 60, options: { level: 2 } }, 'invalid_options'],
    [{ game: 'colorstack', seconds: 60, options: { seed: 'a'.repeat(32) } }, 'invalid_options'],
    [
      { game: 'hangman', seconds: 60, options: { category: 'animals'.padEnd(500) } },
      'invalid_options',
    ],
    [{ game: 'hangman', seconds: 60, attempts: 2 }, 'invalid_options'],
    [{ game: 'hangman', seconds: 60, options: { category: 'club' } }, 'invalid_options'],
  ])('refuses bad settings, case %#', async (asked, code) => {
    expectRefusal(await (await newClub()).host.ask('POST', '/rounds', asked), 422, code);
  });

  test('gives a point for taking part and one for each lower score, and names who is missing', async () => {
    const club = await newClub('Ana', 'Bo', 'Cy', 'Di');
    const round = await club.round();
    for (const [index, score] of [9, 0, 9, 4].entries())
      await play(club.members[index], round, score);
    const { entries, others } = await club.results(round);
    expect(entries.map(({ rank, name, score, points }) => [rank, name, score, points])).toEqual([
      [1, 'Ana', 9, 3],
      [1, 'Cy', 9, 3],
      [3, 'Di', 4, 2],
      [4, 'Bo', 0, 1],
    ]);
    expect(others).toMatchObject([{ name: 'Host', begun: 0 }]);
    expect(await club.table()).toEqual([
      ['Ana', 3],
      ['Cy', 3],
      ['Di', 2],
      ['Bo', 1],
      ['Host', 0],
    ]);
  });

  test('resumes a run that has begun, and counts the best of the attempts', async () => {
    const club = await newClub();
    const round = await club.round({ attempts: 3 });
    expect((await enter(club.host, round)).id).toBe((await enter(club.host, round)).id);
    const runs = [];
    for (const score of [5, 8, 2]) runs.push(await play(club.host, round, score));
    expectRefusal(await tryToEnter(club.host, round), 409, 'already_played');
    expect((await club.results(round)).entries).toMatchObject([{ score: 8, run: runs[1].id }]);
  });

  test('hides its replays from all but a host until no result can arrive', async () => {
    const {
      host,
      members: [ana],
      round,
    } = await newClub('Ana');
    const set = await round();
    const { id } = await play(ana, set, 5);
    const replayFor = async (key?) => (await get(`/runs/${id}`, key)).replay;
    vi.setSystemTime(set.closesAt);
    expect([await replayFor(), await replayFor(ana.key)]).toEqual([null, null]);
    expect((await replayFor(host.key)).score).toBe(5);
    const body = { game: 'pausable', challenge: id };
    expectRefusal(await call('POST', '/runs', { key: ana.key, body }), 409, 'sealed');
    pass(60 * SECOND);
    expect((await replayFor()).score).toBe(5);
  });

  test('takes its points with it when it is cancelled, even from a run that ends later', async () => {
    const club = await newClub('Ana');
    const [kept, round] = [await club.round(), await club.round()];
    for (const each of [kept, round]) await play(club.host, each, 5);
    const late = await enter(club.members[0], round);
    await club.host.ask('DELETE', `/rounds/${round.id}`);
    await late.send(scoring(9));
    expect(await club.results(round)).toMatchObject({ cancelled: true, entries: [] });
    expect(await club.table()).toEqual([
      ['Host', 1],
      ['Ana', 0],
    ]);
    expectRefusal(await tryToEnter(await club.join('Bo'), round), 409, 'closed');
  });

  test('is one of at most 200 a day', async () => {
    const club = await newClub();
    await club.round();
    await env.DB.exec('UPDATE rounds SET number = 198');
    await club.round();
    const asked = { game: 'maze', seconds: 60 };
    expectRefusal(await club.host.ask('POST', '/rounds', asked), 409, 'too_many_rounds');
    pass(DAY);
    await club.round(asked);
  });

  test('follows the operator, who can hide a run, and keeps its runs from pruning', async () => {
    const club = await newClub();
    const run = await play(club.host, await club.round(), 5);
    await onRun(run, 'hide');
    expect(await club.table()).toEqual([['Host', 0]]);
    await onRun(run, 'restore');
    expect(await club.table()).toEqual([['Host', 1]]);
    pass(100 * DAY);
    expect((await admin('DELETE', '/spare-runs?days=30')).body.runs).toBe(0);
    await club.host.ask('DELETE', '');
    expect((await admin('DELETE', '/spare-runs?days=30')).body.runs).toBe(1);
  });
});

describe("the month's table", () => {
  test("counts this month's dailies among the members, unless a host says not to", async () => {
    const club = await newClub();
    const daily = (score, key) => finish(score, key, { mode: 'daily' });
    const [key, outsider] = [newKey(), newKey()];
    await daily(8, key);
    await daily(1, outsider);
    await club.join('Ana', key);
    await daily(3, club.host.key);
    await finish(99, club.host.key);
    expect(await club.table()).toEqual([
      ['Ana', 2],
      ['Host', 1],
    ]);
    await club.host.ask('PUT', '', { dailies: false });
    expect(await club.table()).toEqual([
      ['Host', 0],
      ['Ana', 0],
    ]);
  });

  test('starts again each month, and keeps the winners and the bests', async () => {
    const club = await newClub('Ana');
    const [ana] = club.members;
    await play(ana, await club.round(), 12);
    vi.setSystemTime('2100-02-01T00:00:00Z');
    await play(ana, await club.round(), 4);
    await play(club.host, await club.round({ game: 'turns' }), 6);
    expect(await club.table('?month=2100-01')).toEqual([
      ['Ana', 1],
      ['Host', 0],
    ]);
    expect((await ana.ask('GET', '/records')).body).toMatchObject({
      months: [{ month: '2100-01', winners: [{ name: 'Ana' }] }],
      bests: [{ scores: { turns: 6 } }, { scores: { pausable: 12 } }],
    });
    expectRefusal(await ana.ask('GET', '/table?month=2100-13'), 422, 'invalid_request');
  });

  test('tells the hall of rounds that wait, and of who is ahead', async () => {
    const club = await newClub('Ana');
    const round = await club.round();
    await play(club.members[0], round, 2);
    const own = async () => (await get('/clubs', club.host.key)).clubs[0];
    expect(await own()).toMatchObject({ waiting: 1, ahead: [club.members[0].id] });
    await play(club.host, round, 3);
    expect(await own()).toMatchObject({ waiting: 0, ahead: [] });
  });

  test('reads under 2,000 rows with the most members and a sheet for every round allowed', async () => {
    const club = await newClub();
    const id = await clubIdOf(club.code);
    const upTo = (last) =>
      `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${last})`;
    await env.DB.batch([
      env.DB.prepare(
        `${upTo(199)} INSERT INTO members (club, id, player, name, name_key, number) SELECT ?, 'm' || i, i, i, i, i FROM n`,
      ).bind(id),
      env.DB.prepare(
        `${upTo(31 * 25)} INSERT INTO score_sheets SELECT ?, printf('2100-01-%02d', 1 + i % 31), i, json_object('m1', json_object('maze/' || i, 1)) FROM n`,
      ).bind(id),
    ]);
    const [table, read] = await withRowsRead(() => club.table());
    expect(table[0][1]).toBe(31 * 25);
    expect(read).toBeGreaterThan(975);
    expect(read).toBeLessThan(2000);
  });
});
