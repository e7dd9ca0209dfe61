// What the Worker of commit f137de7 left in D1 and in its referees.
import { beforeEach, expect, test } from 'vitest';
import { QUIT } from '$lib/engine/log';
import { act, onPlayer, onRun, scoresOn, see } from './support/admin';
import { call, expectRefusal, finish, get, scoring } from './support/api';
import { DAY, pass } from './support/clock';
import { insertReleaseRows, now, runs } from './support/release';
import { inReferee, ringAlarm, rows } from './support/storage';

const BOARDS = {
  all: '/boards/pausable',
  week: '/boards/pausable?period=week',
  daily: '/boards/pausable?period=daily',
  challenge: `/runs/${runs.ranked.id}/table`,
};

const post = ({ id, key }, route, body) => call('POST', `/runs/${id}/${route}`, { key, body });

async function scores() {
  const boards = {};
  for (const [name, path] of Object.entries(BOARDS)) boards[name] = await scoresOn(path);
  return boards;
}

beforeEach(async () => {
  await insertReleaseRows();
  for (const run of Object.values(runs)) {
    await inReferee(run, async (storage) => {
      await storage.deleteAll();
      await storage.put(run.storage);
      await storage.setAlarm(now + 10_000);
    });
  }
});

test('open runs go on, each to its own boards', async () => {
  for (const run of [runs.openRanked, runs.openDaily, runs.openChallenge]) {
    expect(await get(`/runs/${run.id}/state`, run.key)).toMatchObject({ inputs: [[0, 20]] });
    const { body } = await post(run, 'inputs', { from: 1, to: 2, inputs: [[1, QUIT]], score: 20 });
    expect(body.result).toMatchObject({ score: 20, status: 'ranked', rank: 1 });
  }
  expect(await scores()).toEqual({ all: [20], week: [20], daily: [20, 7], challenge: [20] });
});

test('a secret run goes on from its second move', async () => {
  const { body } = await post(runs.hangman, 'moves', { seq: 1, action: QUIT });
  expect(body).toMatchObject({ seq: 2, result: { score: 0 } });
});

test('a verdict that D1 lacked still reaches it', async () => {
  await ringAlarm(runs.unrecorded);
  expect(await scoresOn(BOARDS.all)).toEqual([9, 5]);
});

test('a finished run keeps its verdict and its owner, and a daily its one attempt', async () => {
  expect((await post(runs.ranked, 'inputs', scoring(9))).body.result).toMatchObject({ rank: 1 });
  const stranger = { ...runs.ranked, key: runs.unrecorded.key };
  expectRefusal(await post(stranger, 'inputs', scoring(9)), 403, 'forbidden');
  const body = { game: 'pausable', mode: 'daily' };
  expectRefusal(await call('POST', '/runs', { key: runs.daily.key, body }), 409, 'already_played');
});

test('runs stored without their boards return to the same ones', async () => {
  const bests = await rows('bests');
  await onPlayer(runs.ranked, 'ban');
  expect(await rows('bests')).toEqual([]);
  await onPlayer(runs.ranked, 'unban');
  await act(`/acts/${(await act('/boards/pausable/week/clear')).clearing.id}/undo`);
  expect(await rows('bests')).toEqual(bests);

  await onRun(runs.ranked, 'hide');
  expect([await scoresOn(BOARDS.all), await scoresOn(BOARDS.week)]).toEqual([[4], [4]]);
});

test('pruning knows which of them are bests and next bests', async () => {
  pass(1);
  await finish(6, runs.ranked.key);
  pass(2 * DAY);
  expect(await see('/spare-runs?days=1')).toEqual({ runs: 1 });
});
