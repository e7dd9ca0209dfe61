// Migration 0009, on the rows that the Worker of commit f137de7 wrote.
import { env } from 'cloudflare:test';
import { beforeEach, expect, test } from 'vitest';
import { hold, scoresOn } from './support/admin';
import { get } from './support/api';
import { migrate, restoreRelease, runs } from './support/release';

const { ranked, challenge } = runs;

beforeEach(restoreRelease);

test('a held sender is put on the table that they were missing from', async () => {
  await hold(ranked);
  await migrate();
  expect(await get(`/runs/${ranked.id}/table`)).toMatchObject({
    total: 1,
    entries: [{ run: ranked.id, score: 9 }],
  });
  expect(await scoresOn('/boards/pausable')).not.toContain(9);
});

test("a Hangman daily's player who challenged its winner leaves that table", async () => {
  const change = (fields, id) => env.DB.prepare(`UPDATE runs SET ${fields} WHERE id = ?`).bind(id);
  const daily =
    "game = 'hangman', setup = '{}', mode = 'daily', day = '2000-01-01', finished_at = 1";
  await env.DB.batch([
    change(`${daily}, player = 'winner'`, ranked.id),
    change(`${daily}, player = 'loser'`, runs.second.id),
    change("game = 'hangman', setup = '{}', player = 'loser', score = 50", challenge.id),
  ]);
  await migrate();
  expect(await scoresOn(`/runs/${ranked.id}/table`)).toEqual([9]);
  expect(await get(`/runs/${challenge.id}/summary`)).toMatchObject({ score: 50, reason: 'repeat' });
});
