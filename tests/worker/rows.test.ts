import { env } from 'cloudflare:test';
import { expect, onTestFinished, test, vi } from 'vitest';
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

test('a verdict and its rank take one trip to D1', async () => {
  const batch = vi.spyOn(Object.getPrototypeOf(env.DB), 'batch');
  onTestFinished(() => batch.mockRestore());
  expect((await finish(9)).result).toMatchObject({ status: 'ranked', rank: 1 });
  expect(batch).toHaveBeenCalledOnce();
});
