// A club's points belong to a round and a seat, whatever happens to either.
import { applyD1Migrations, env } from 'cloudflare:test';
import { describe, expect, test } from 'vitest';
import { beginEntry, readRoundFor } from '../../worker/store/rounds';
import { sha256 } from '../../worker/random';
import { onRun } from './support/admin';
import { call, expectRefusal, finish, newKey, scoring } from './support/api';
import { pass, SECOND } from './support/clock';
import { enter, newClub, play } from './support/clubs';
import { playWords } from './support/word-rounds';
import { migrate, restoreRelease } from './support/release';
import { rows } from './support/storage';

/** The same member, on a new device. */
async function moveSeat(club, member) {
  const { seat } = (await club.host.ask('POST', `/members/${member.id}/seat`)).body;
  const key = newKey();
  expect((await club.asker(key)('POST', '/members', { seat })).status).toBe(200);
  return { ...member, key, ask: club.asker(key) };
}

describe('a start that straddles', () => {
  test.each([
    ['a cancel', (club, round) => club.host.ask('DELETE', `/rounds/${round.id}`)],
    ['a removal', (club) => club.host.ask('DELETE', `/members/${club.members[0].id}`)],
  ])('%s is not entered', async (_, interrupt) => {
    const club = await newClub('Ana');
    const round = await club.round();
    const found = await readRoundFor(env.DB, round.id, await sha256(club.members[0].key));
    expect(found.member).toBe(club.members[0].id);
    await interrupt(club, round);
    expect(await beginEntry(env.DB, found, 'run', Date.now())).toBeUndefined();
    expect(await rows('entries')).toEqual([]);
  });

  test('a cancel, in a class of 30, leaves nobody a point', async () => {
    const club = await newClub(...Array.from({ length: 30 }, (_, n) => `Pupil ${n}`));
    const round = await club.round({ seconds: 60 });
    const body = { game: round.game, round: round.id };
    const starts = club.members.map(async ({ key }) => {
      const { id } = (await call('POST', '/runs', { key, body })).body;
      if (id) await call('POST', `/runs/${id}/inputs`, { key, body: scoring(5) });
    });
    await Promise.all([...starts, club.host.ask('DELETE', `/rounds/${round.id}`)]);
    expect((await club.table()).filter(([, points]) => points > 0)).toEqual([]);
  });
});

describe('a seat that moves to a new device', () => {
  test('keeps its first attempt at a daily', async () => {
    const club = await newClub('Ana');
    const daily = (score, { key }) => finish(score, key, { mode: 'daily' });
    await daily(5, club.host);
    const first = await daily(2, club.members[0]);
    const second = await daily(9, await moveSeat(club, club.members[0]));
    const expected = [
      ['Host', 2],
      ['Ana', 1],
    ];
    expect(await club.table()).toEqual(expected);
    await onRun(second, 'hide');
    await onRun(second, 'restore');
    expect(await club.table()).toEqual(expected);
    await onRun(first, 'hide');
    expect(await club.table()).toEqual([
      ['Host', 1],
      ['Ana', 0],
    ]);
  });

  test('takes its open run of words along', async () => {
    const club = await newClub('Ana');
    await club.host.ask('PUT', '/words', { title: 'Fruit', text: 'apple\nlemon\nmango' });
    const round = await club.round({ game: 'hangman', words: 'Fruit', calm: true });
    const [ana] = club.members;
    const open = await playWords(ana, round, { words: 1, stays: true });

    const moved = await moveSeat(club, ana);
    expect(await enter(moved, round)).toMatchObject({ id: open.id, view: { number: 2 } });
    const body = { seq: 4 };
    const reply = await call('POST', `/runs/${open.id}/moves`, { key: ana.key, body });
    expectRefusal(reply, 403, 'forbidden');
    await playWords(moved, round);
    expect((await club.results(round)).entries).toMatchObject([{ finished: 1, score: 3 }]);
  });

  test('has no more attempts than before, even once the old key has erased its runs', async () => {
    const club = await newClub('Ana');
    const round = await club.round({ attempts: 3 });
    await play(club.members[0], round, 4);
    const moved = await moveSeat(club, club.members[0]);
    await call('DELETE', '/me', { key: club.members[0].key });
    pass(SECOND);
    for (const score of [5, 6]) await play(moved, round, score);
    expect((await club.results(round)).entries).toMatchObject([{ score: 6, finished: 3 }]);
  });
});

test('migration 0009 takes the points that have no round or member, and no others', async () => {
  await restoreRelease();
  await applyD1Migrations(
    env.DB,
    env.MIGRATIONS.filter(({ name }) => name < '0009'),
  );
  const scores = {
    ana: { 'maze/kept': 5, 'maze/gone': 7, 'maze/daily': 3 },
    left: { 'maze/kept': 9 },
  };
  const round = (id, number, cancelled) => `INSERT INTO rounds
    (id, club, game, version, attempts, list, day, number, opens_at, closes_at, settles_at, cancelled)
    VALUES ('${id}', 'c', 'maze', 1, 1, 0, '2100-01-04', ${number}, 0, 0, 0, ${cancelled})`;
  await env.DB.batch(
    [
      "INSERT INTO members (club, id, player, name, name_key, number) VALUES ('c', 'ana', 'p', 'A', 'a', 0)",
      round('kept', 0, false),
      round('gone', 1, true),
      "INSERT INTO entries (round, member, begun) VALUES ('kept', 'ana', 1), ('gone', 'ana', 1), ('kept', 'left', 1)",
      `INSERT INTO score_sheets VALUES ('c', '2100-01-04', 0, '${JSON.stringify(scores)}')`,
    ].map((sql) => env.DB.prepare(sql)),
  );
  await migrate();
  expect(await rows('entries')).toMatchObject([{ round: 'kept', member: 'ana' }]);
  const [sheet] = await rows('score_sheets');
  expect(JSON.parse(sheet.scores)).toEqual({ ana: { 'maze/kept': 5, 'maze/daily': 3 } });
});
