import { env } from 'cloudflare:test';
import { describe, expect, test } from 'vitest';
import { below, seedRandom } from '$lib/engine/random';
import { nthSeed } from '../bots/bot';
import { act, onPlayer, onRun, see } from './support/admin';
import { call, expectRefusal, finish, finishUnsealed, get, newKey, start } from './support/api';
import { DAY, pass, SECOND } from './support/clock';
import { rows, withRowsRead } from './support/storage';

const BOARD = '/boards/pausable';
const scores = (entries) => entries.map(({ score }) => score);

/** Puts strangers on the all-time board, each with one of these scores. */
const crowd = (list) =>
  env.DB.prepare(
    `INSERT INTO bests (board, season, player, run, score, finished_at)
     SELECT 'pausable/all', 1, 'p' || key, 'r' || key, value, key FROM json_each(?)`,
  )
    .bind(JSON.stringify(list))
    .run();

describe('a place', () => {
  test('comes with the total, the percentile and two neighbours each way', async () => {
    await crowd([900, 800, 700, 600, 500, 300, 45, 44, 44, 43, 2]);
    const { key, id } = await finish(44);
    expect(await get(BOARD, key)).toMatchObject({
      total: 12,
      you: { run: id, rank: 10, place: 10, percentile: 16 },
      around: [
        { rank: 8, score: 44, run: 'r7', above: true },
        { rank: 9, score: 44, run: 'r8', above: true },
        { rank: 11, score: 43, above: false },
        { rank: 12, score: 2, above: false },
      ],
    });
  });

  test('is exact past 100, in few rows', async () => {
    const random = seedRandom(nthSeed(1));
    const others = Array.from({ length: 5000 }, () => 1 + below(random, 1 + below(random, 3000)));
    await crowd(others);
    for (const score of [1, 255, 256, 257, 1000]) {
      const { key } = await finish(score);
      const place = others.filter((other) => other >= score).length + 1;
      others.push(score);
      const lower = others.filter((other) => other < score).length;
      const [board, read] = await withRowsRead(() => get(BOARD, key));
      expect(board.you).toMatchObject({
        rank: null,
        place,
        percentile: Math.floor((100 * lower) / others.length),
      });
      expect(read).toBeLessThan(70);
    }
  });

  test('among hundreds of ties is not guessed, and stays within 130 rows', async () => {
    await crowd(Array(300).fill(7));
    const { key } = await finish(7);
    const [board, read] = await withRowsRead(() => get(BOARD, key));
    expect(board).toMatchObject({ total: 301, you: { place: null }, around: [{ rank: null }, {}] });
    expect(read).toBeLessThanOrEqual(130);
  });

  test("in a result is the run's own, among this week's players", async () => {
    await finish(1);
    pass(7 * DAY);
    for (const score of [10, 20, 30]) await finish(score);
    const { key, result } = await finish(25);
    expect(result.percentile).toBe(50);
    expect((await finish(15, key)).result.percentile).toBe(25);
  });
});

test('hiding, banning, erasing and clearing keep the counts true', async () => {
  const me = await finish(500);
  const standing = async () => {
    const [board, sealed] = [await get(BOARD, me.key), await get(`${BOARD}?unbroken=1`, me.key)];
    expect([sealed.total, sealed.you]).toEqual([board.total, board.you]);
    return [board.total, board.you?.place, board.you?.percentile];
  };
  const [low, high, top] = [await finish(3), await finish(100), await finish(900)];
  const better = await finish(600, high.key);
  expect(await standing()).toEqual([4, 3, 25]);
  await onRun(better, 'hide');
  expect(await standing()).toEqual([4, 2, 50]);
  await onPlayer(top, 'ban');
  expect(await standing()).toEqual([3, 1, 66]);
  await call('DELETE', '/me', { key: low.key });
  expect(await standing()).toEqual([2, 1, 50]);
  const { clearing } = await act('/boards/pausable/all/clear');
  expect(await standing()).toEqual([0, undefined, undefined]);
  await act(`/acts/${clearing.id}/undo`);
  await onPlayer(top, 'unban');
  expect(await standing()).toEqual([3, 2, 33]);
});

describe('the unbroken board', () => {
  test("has each player's best unbroken run, though they have a better one", async () => {
    const sealed = await finish(40);
    await finishUnsealed(90, sealed.key);
    await finishUnsealed(70);
    await finish(50);
    const board = await get(`${BOARD}?unbroken=1`, sealed.key);
    expect(scores(board.entries)).toEqual([50, 40]);
    expect(board).toMatchObject({ total: 2, you: { run: sealed.id, rank: 2, unbroken: true } });
  });

  test('takes the next unbroken run when one is hidden, and pruning spares both', async () => {
    const { key } = await finish(30);
    const best = await finish(40, key);
    for (const score of [80, 90]) await finishUnsealed(score, key);
    pass(3 * DAY);
    expect(await see('/spare-runs?days=1')).toEqual({ runs: 0 });
    await onRun(best, 'hide');
    expect(scores((await get(`${BOARD}?unbroken=1`)).entries)).toEqual([30]);
    expect((await get(BOARD, key)).you).toMatchObject({ score: 30, best: { score: 90 } });
  });

  test.each([
    // The countdown's 1.35 s, 4 s, and 2 % of the 100 s played.
    ['pausable', 7350, true],
    ['pausable', 7351, false],
    ['running', 6000, true],
    ['running', 6001, false],
  ])(
    'on the %s clock, %i ms of breaks in 100 s is unbroken: %s',
    async (game, breakMs, unbroken) => {
      const run = await start({ game });
      pass(100 * SECOND + breakMs);
      const inputs = [
        [0, 5],
        [5999, 0],
      ];
      const { body } = await run.send({ from: 0, to: 6000, inputs, score: 5, waitedMs: breakMs });
      expect(body.result).toMatchObject({ status: 'ranked', breakMs, unbroken });
    },
  );

  test('knows nothing of a game that is played in turns', async () => {
    const { result, id } = await finish(5, undefined, { game: 'turns' });
    const [entry] = (await get('/boards/turns')).entries;
    for (const reply of [result, entry, await get(`/runs/${id}`)]) {
      expect(Object.keys(reply)).not.toContain('unbroken');
    }
    expect((await get('/boards/turns?unbroken=1')).total).toBe(0);
  });
});

test("a run's link counts its player's earlier runs, and says if the operator has looked", async () => {
  const key = newKey();
  const runs = [];
  for (const score of [1, 2, 3]) {
    runs.push(await finish(score, key));
    pass(1);
  }
  expect(await get(`/runs/${runs[0].id}`)).toMatchObject({ runsBefore: 0, reviewed: false });
  // As if an earlier release had stored them.
  await env.DB.exec('UPDATE runs SET runs_before = NULL');
  expect((await get(`/runs/${runs[2].id}`)).runsBefore).toBe(2);
  const { id } = await finish(4, key);
  expect((await rows('runs')).find((row) => row.id === id).runs_before).toBe(3);
  await call('POST', `/runs/${id}/report`, { key });
  await onRun({ id }, 'dismiss');
  expect(await get(`/runs/${id}/summary`)).toMatchObject({ runsBefore: 3, reviewed: true });
});

test('past weeks and seasons can be read, and up to 100 entries', async () => {
  await finish(8);
  await crowd(Array.from({ length: 150 }, (_, index) => index + 10));
  pass(14 * DAY);
  expect(scores((await get(`${BOARD}?period=week&day=2100-01-10`)).entries)).toEqual([8]);
  expect((await get(`${BOARD}?season=2`)).total).toBe(0);
  expect((await get(`${BOARD}?season=1&limit=100`)).entries).toHaveLength(100);
  expectRefusal(await call('GET', `${BOARD}?limit=101`), 422, 'invalid_request');
});
