// A held run is let through by a later run of its player's.
import { env } from 'cloudflare:test';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { findRules } from '$lib/games/rulebook';
import { playerRandom, SKILLS } from '../bots/bot';
import { seedDealing } from '../honest/dealing';
import { act, hold, onPlayer, onRun, queued, report, scoresOn, see, admin } from './support/admin';
import { call, finish, get, newKey, rename, scoring, start } from './support/api';
import { DAY, pass, SECOND } from './support/clock';
import { enter, newClub } from './support/clubs';
import { deliver, played, skilled } from './support/real-games';
import { migrate, restoreRelease, runs } from './support/release';
import { inReferee, ringAlarm, rows, whileD1Fails } from './support/storage';

const ALL = '/boards/pausable';
const statusOf = async ({ id }) => (await see(`/runs/${id}`)).status;

/** A held run of the tally game, a second ago. */
async function held(score, key?, order?) {
  const game = findRules('pausable');
  game.scrutiny = { inhuman: () => 'Too quick.' };
  const run = await finish(score, key, order);
  delete game.scrutiny;
  expect(run.result.status).toBe('held');
  pass(SECOND);
  return run;
}

describe('in a real game', () => {
  const dealing = playerRandom(0);
  beforeEach(() => seedDealing(dealing));

  async function prepare(game, skill, seconds, order?) {
    const run = await start({ game, ...order });
    const chunks = played(run, skilled(game, skill), seconds);
    return { ...run, chunks, score: chunks.at(-1).score };
  }

  async function play(...how) {
    const run = await prepare(...how);
    return { ...run, result: (await deliver(run, run.chunks)).body.result };
  }

  const GAME = 'char-invaders';

  test('a held run says what it needs, and ranks once a later run has that', async () => {
    const { id, key, score, result } = await play(GAME, SKILLS.perfect, 45);
    const waiting = { status: 'held', neededScore: Math.ceil(score * 0.75) };
    expect(result).toMatchObject(waiting);
    expect(await get(`/runs/${id}/summary`)).toMatchObject(waiting);
    expect((await get('/me', key)).history).toMatchObject([waiting]);

    const again = await play(GAME, SKILLS.perfect, 45, { key });
    expect(again.result.status).toBe('held');
    expect(await queued()).toEqual([again.id, id]);

    const { result: later } = await play(GAME, SKILLS.fair, 150, { key });
    expect(later).toMatchObject({ status: 'ranked', unbroken: true, letThrough: 2 });
    const link = await get(`/runs/${id}/summary`);
    expect(link).toMatchObject({ status: 'ranked', reviewed: false });
    expect(link).not.toHaveProperty('neededScore');
    expect(await queued()).toEqual([]);
  });

  test('a held run that reaches D1 after its voucher is let through too', async () => {
    const first = await prepare(GAME, SKILLS.perfect, 45);
    await env.DB.exec(
      "CREATE TRIGGER outage BEFORE INSERT ON runs BEGIN SELECT RAISE(ABORT, 'outage'); END",
    );
    const reply = await deliver(first, first.chunks);
    await env.DB.exec('DROP TRIGGER outage');
    expect(reply.status).toBe(503);
    const later = await play(GAME, SKILLS.fair, 150, { key: first.key });
    expect((await first.send(first.chunks.at(-1))).body.result.status).toBe('ranked');
    expect(await see(`/runs/${first.id}`)).toMatchObject({ vouchedBy: later.id });
  });

  test('a better run from before does not vouch', async () => {
    const { key, score } = await play(GAME, SKILLS.fair, 150);
    const { result } = await play(GAME, SKILLS.perfect, 45, { key });
    expect(result.status).toBe('held');
    expect(score).toBeGreaterThan(result.neededScore);
  });

  test('a Maze of 0:18.00 needs 0:24.00', async () => {
    const { result } = await play('maze', SKILLS.perfect, 30);
    expect(result).toMatchObject({ score: (300 - 18) * 60, neededScore: (300 - 24) * 60 });
  });

  test('a Maze vouches for those that it is within a third more time of', async () => {
    const key = newKey();
    const earlier = [];
    for (let count = 0; count < 2; count++)
      earlier.push(await play('maze', SKILLS.novice, 300, { key }));
    const later = await prepare('maze', SKILLS.novice, 300, { key });
    const quickest = Math.ceil((18_000 - later.score) * 0.75);
    for (const [faster, run] of earlier.entries()) {
      await hold(run);
      await env.DB.prepare('UPDATE runs SET score = ? WHERE id = ?')
        .bind(18_000 - quickest + faster, run.id)
        .run();
    }
    expect((await deliver(later, later.chunks)).body.result.letThrough).toBe(1);
    expect(await queued()).toEqual([earlier[1].id]);
    expect(await scoresOn('/boards/maze')).toEqual([18_000 - quickest]);
  });
});

test('three quarters is enough, a point less is not, and the best run takes the place', async () => {
  const { key, id } = await held(100);
  const higher = await held(102, key);
  expect((await finish(74, key)).result).not.toHaveProperty('letThrough');
  const { result } = await finish(75, key);
  expect(result.letThrough).toBe(1);
  expect(result).not.toHaveProperty('rank');
  expect((await get(ALL)).entries).toMatchObject([{ run: id, score: 100 }]);
  expect(await queued()).toEqual([higher.id]);
});

describe('no run vouches that is', () => {
  test.for([
    ["another player's", () => finish(100)],
    ['of another game', ({ key }) => finish(100, key, { game: 'running' })],
    ['a challenge', async ({ key }) => finish(100, key, { challenge: (await finish(1)).id })],
    [
      "in a club's round",
      async ({ key }) => {
        const club = await newClub();
        const run = await enter(await club.join('Ada', key), await club.round());
        return (await run.send(scoring(100))).body;
      },
    ],
    [
      'without the seal',
      async ({ key }) => {
        const run = await start({ key });
        pass(60 * SECOND);
        return (await run.send({ ...scoring(100), pausedMs: 60 * SECOND })).body;
      },
    ],
    [
      'of a later season, and the held run promises nothing then',
      async ({ id, key }) => {
        const { about } = findRules('pausable');
        about.season++;
        onTestFinished(() => void about.season--);
        expect(await get(`/runs/${id}/summary`)).not.toHaveProperty('neededScore');
        return finish(100, key);
      },
    ],
  ])('%s', async ([, playLater]) => {
    const run = await held(100);
    expect((await playLater(run)).result.status).toBe('ranked');
    expect(await statusOf(run)).toBe('held');
  });
});

test('a sealed run that is off pace vouches only once it is lifted', async () => {
  const first = await held(100);
  const run = await start({ key: first.key });
  pass(5 * SECOND);
  const { result } = (await run.send(scoring(80))).body;
  expect(result).toMatchObject({ reason: 'off_pace', unbroken: true });
  expect(await statusOf(first)).toBe('held');
  const lifted = await run.send({ ...scoring(80), waitedMs: 5 * SECOND });
  expect(lifted.body.result).toMatchObject({ status: 'ranked', letThrough: 1 });
});

/** Has the referee write its verdict again, as it does when D1's answer was lost. */
async function writeAgain(run, score) {
  await inReferee(run, ({ kv }) => {
    const stored = kv.get('run');
    kv.put('run', { ...stored, outcome: { ...stored.outcome, recorded: false } });
  });
  return (await run.send(scoring(score))).body.result;
}

test('it is part of the verdict: all or nothing, and the same when repeated', async () => {
  const first = await held(100);
  const run = await start({ key: first.key });
  await whileD1Fails(async () => expect((await run.send(scoring(80))).status).toBe(503));
  expect(await statusOf(first)).toBe('held');
  expect(await rows('acts')).toEqual([]);
  const { result } = (await run.send(scoring(80))).body;
  expect(result.letThrough).toBe(1);

  const stored = () => Promise.all(['runs', 'bests', 'score_counts', 'acts'].map(rows));
  const before = await stored();
  expect(await writeAgain(run, 80)).toEqual(result);
  await ringAlarm(run);
  expect((await run.send(scoring(80))).body.result).toEqual(result);
  expect(await stored()).toEqual(before);
});

test("a daily and a week that have closed gain the run, and so does its player's club", async () => {
  const club = await newClub('Ada');
  const [{ key }] = club.members;
  const daily = await held(100, key, { mode: 'daily' });
  await held(90, key);
  const sheet = async () => Object.values(JSON.parse((await rows('score_sheets'))[0].scores));
  expect(await sheet()).toEqual([{ 'pausable/daily': null }]);
  pass(8 * DAY);
  await finish(75, key);
  expect(await scoresOn(`${ALL}?period=daily&day=${daily.day}`)).toEqual([100]);
  expect(await scoresOn(`${ALL}?period=week&day=${daily.day}`)).toEqual([90]);
  expect(await scoresOn(`${ALL}?period=week`)).toEqual([75]);
  expect(await sheet()).toEqual([{ 'pausable/daily': 100 }]);
});

test('a daily can vouch', async () => {
  const { key } = await held(100);
  await finish(75, key, { mode: 'daily' });
  expect(await scoresOn(ALL)).toEqual([100]);
});

describe('the operator', () => {
  test('sees what was let through and by which run, and can hide it for good', async () => {
    const first = await held(100);
    await rename(first.key, 'Ada');
    await report(first);
    const later = await finish(80, first.key);
    expect((await see('/acts')).acts).toMatchObject([
      { kind: 'let-through', run: first.id, nameThen: 'Ada', at: new Date().toISOString() },
    ]);
    expect((await see('/queue')).runs).toMatchObject([
      { id: first.id, status: 'ranked', hold: 'Too quick.', vouchedBy: later.id },
    ]);
    expect((await see(`/runs/${later.id}`)).vouchedFor).toEqual([first.id]);

    await onRun(first, 'hide');
    expect(await writeAgain(later, 80)).not.toHaveProperty('letThrough');
    await finish(90, first.key);
    expect(await scoresOn(ALL)).toEqual([90]);
  });

  test('keeps a hidden run hidden, and restores it as held', async () => {
    const first = await held(100);
    await onRun(first, 'hide');
    await finish(99, first.key);
    expect(await scoresOn(ALL)).toEqual([99]);
    expect((await onRun(first, 'restore')).status).toBe('held');
  });

  test('approves one run only: it vouches for no other', async () => {
    const first = await held(100);
    await onRun(await held(90, first.key), 'approve');
    await writeAgain(first, 100);
    expect(await statusOf(first)).toBe('held');
  });

  test('keeps a banned player off the boards until an unban', async () => {
    const first = await held(100);
    await onPlayer(first, 'ban');
    expect((await finish(80, first.key)).result).not.toHaveProperty('letThrough');
    expect(await scoresOn(ALL)).toEqual([]);
    await onPlayer(first, 'unban');
    expect(await scoresOn(ALL)).toEqual([100]);
  });

  test('does not find a run from before a clearing on that board', async () => {
    const { key } = await held(100);
    await finish(1);
    await act(`${ALL}/all/clear`);
    pass(SECOND);
    await finish(80, key);
    expect(await scoresOn(ALL)).toEqual([80]);
  });

  test('prunes no run that has vouched for one that is kept', async () => {
    const { key } = await held(100);
    const voucher = await finish(75, key);
    await finish(90, key);
    await finish(76, key);
    pass(31 * DAY);
    expect((await admin('DELETE', '/spare-runs?days=30')).body).toEqual({ runs: 1 });
    expect(await statusOf(voucher)).toBe('ranked');
  });
});

test('erasing leaves nothing of it, and a later run brings nothing back', async () => {
  const { key } = await held(100);
  await held(200, key);
  await finish(80, key);
  await call('DELETE', '/me', { key });
  expect(await rows('acts')).toMatchObject([{ player: null, run: null, name: null }]);
  pass(SECOND);
  expect((await finish(150, key)).result).not.toHaveProperty('letThrough');
  expect(await scoresOn(ALL)).toEqual([150]);
});

test('a held run that a release stored is let through', async () => {
  await restoreRelease();
  await hold(runs.ranked);
  await migrate();
  pass(SECOND);
  expect((await finish(7, runs.ranked.key)).result.letThrough).toBe(1);
  expect((await get(ALL)).entries).toContainEqual(expect.objectContaining({ run: runs.ranked.id }));
});
