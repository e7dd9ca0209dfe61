import { env } from 'cloudflare:test';
import { expect, onTestFinished, test, vi } from 'vitest';
import { letThrough } from '../../worker/store/holds';
import { finish } from './support/api';
import { CROWD_SQL, readCrowdsBoard } from './support/crowd';

const PLAYERS = 20_000;

const rowsRead = async (player) => (await readCrowdsBoard(env.DB, player)).rows;

test("a board reads at most 12 rows, and 120 with the player's place and neighbours, however many it holds", async () => {
  await env.DB.batch(CROWD_SQL.map((sql) => env.DB.prepare(sql).bind(PLAYERS)));
  expect(await rowsRead()).toBeLessThanOrEqual(12);
  for (const place of [1, 100, 101, 109, PLAYERS / 2, PLAYERS]) {
    expect(await rowsRead(`player ${place}`), `place ${place}`).toBeLessThanOrEqual(120);
  }
});

test('a board reads no more where its unsealed runs begin', async () => {
  await env.DB.batch(CROWD_SQL.map((sql) => env.DB.prepare(sql).bind(PLAYERS)));
  await env.DB.prepare('UPDATE bests SET unbroken = finished_at > ?')
    .bind(PLAYERS / 2)
    .run();
  expect(await rowsRead()).toBeLessThanOrEqual(12);
  for (const player of [1, 109, PLAYERS / 2, PLAYERS / 2 + 1, PLAYERS]) {
    const { rows, you } = await readCrowdsBoard(env.DB, `player ${player}`);
    expect(you.place).toBe(((player - 1 + PLAYERS / 2) % PLAYERS) + 1);
    expect(rows, `player ${player}`).toBeLessThanOrEqual(120);
  }
});

test('a verdict and its rank take one trip to D1', async () => {
  const batch = vi.spyOn(Object.getPrototypeOf(env.DB), 'batch');
  onTestFinished(() => batch.mockRestore());
  expect((await finish(9)).result).toMatchObject({ status: 'ranked', rank: 1 });
  expect(batch).toHaveBeenCalledOnce();
});

test('looking for held runs to let through reads a few rows and writes none, however many runs there are', async () => {
  const { id, game, result } = await finish(9);
  // The player's own ranked runs and held runs that are out of reach, and others' held runs.
  await env.DB.prepare(
    `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 3000)
    INSERT INTO runs (id, player, game, version, season, mode, setup, ticks, score, status, finished_at)
    SELECT n, iif(n % 3 = 2, n, player), game, 1, 1, mode, setup, 1, iif(n % 3 = 1, 99, 1),
      iif(n % 3, 'held', 'ranked'), n FROM numbers, runs WHERE id = ?`,
  )
    .bind(id)
    .run();
  const costs = await env.DB.batch(
    letThrough(env.DB, { id, game, contest: { mode: 'ranked' } }, result),
  );
  const total = (kind) => costs.reduce((sum, { meta }) => sum + meta[kind], 0);
  expect(total('rows_read')).toBeLessThanOrEqual(6);
  expect(total('rows_written')).toBe(0);
});
