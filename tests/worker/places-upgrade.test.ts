// Migration 0007, on the rows that the Worker of commit f137de7 wrote.
import { beforeEach, expect, test } from 'vitest';
import { onPlayer, onRun, scoresOn } from './support/admin';
import { finish, get } from './support/api';
import { pass } from './support/clock';
import { migrate, restoreRelease, runs } from './support/release';
import { rows } from './support/storage';

const { ranked, second, challenge } = runs;
const TABLE = `/runs/${ranked.id}/table`;
const BOARDS = ['all', 'week', 'daily'].map((period) => `/boards/pausable?period=${period}`);

const totals = () => Promise.all(BOARDS.map(async (path) => (await get(path)).total));

let before;
beforeEach(async () => {
  await restoreRelease();
  before = { runs: await rows('runs'), bests: await rows('bests') };
  await migrate();
  pass(5000);
});

test('every run and best stays as it was, and is counted', async () => {
  expect(await rows('runs')).toMatchObject(before.runs);
  const bests = (await rows('bests')).filter(({ board }) => !board.startsWith('table/'));
  // A challenge's table has taken the place of the board of a run's own challengers.
  expect(bests).toMatchObject(before.bests.filter(({ board }) => !board.startsWith('challenge/')));
  expect(await totals()).toEqual([1, 1, 1]);

  const { key } = await finish(12);
  expect(await get(BOARDS[0], key)).toMatchObject({
    total: 2,
    you: { place: 1, percentile: 50 },
    around: [{ run: ranked.id, rank: 2 }],
  });
  await onPlayer(ranked, 'ban');
  expect(await totals()).toEqual([1, 1, 0]);
});

test('an old run claims no seal, and knows how many came before it', async () => {
  const summary = await get(`/runs/${second.id}/summary`);
  expect(summary).toMatchObject({ score: 4, runsBefore: 1 });
  expect(summary).not.toHaveProperty('unbroken');

  await finish(6, ranked.key);
  expect(await scoresOn(BOARDS[0])).toEqual([9]);
  expect(await scoresOn(`${BOARDS[0]}&unbroken=1`)).toEqual([6]);
});

test('an old challenge becomes one table, which a challenge of its answer joins', async () => {
  expect(await scoresOn(TABLE)).toEqual([9]);
  await finish(5, undefined, { challenge: challenge.id });
  expect(await scoresOn(TABLE)).toEqual([9, 5]);
  await onRun(ranked, 'hide');
  expect(await scoresOn(`/runs/${challenge.id}/table`)).toEqual([5, 3]);
});
