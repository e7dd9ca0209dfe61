import { env } from 'cloudflare:test';
import { expect, test } from 'vitest';
import { decodeLog } from '$lib/engine/log';
import { onRun } from './support/admin';
import { finish, get, scoring } from './support/api';

const records = async () => (await get('/hall/replays')).replays;

test("one request gives each game's record with its log, and follows a hiding", async () => {
  const [second, best] = [await finish(3), await finish(8)];
  const other = await finish(5, undefined, { game: 'turns' });
  const [record, ...rest] = await records();
  expect(record).toMatchObject({ run: best.id, setup: best.setup, version: 1, ticks: 2, score: 8 });
  expect(decodeLog(record.log)).toEqual(scoring(8).inputs);
  expect(rest).toMatchObject([{ run: other.id, game: 'turns' }]);
  await onRun(best, 'hide');
  expect((await records()).map(({ run }) => run)).toEqual([second.id, other.id]);
});

test("a secret game's record is left out", async () => {
  await finish(3);
  await env.DB.exec("UPDATE bests SET board = 'hangman/all' WHERE board = 'pausable/all'");
  expect((await get('/boards/hangman')).entries).toHaveLength(1);
  expect(await records()).toEqual([]);
});
