// The order of boards, on rows that the Worker of commit 246916b wrote on top of those of f137de7.
//
// | Player         | From before the seal | Sealed        | Unsealed |                              |
// | old            | 9 and 4              | 6             | 900      |                              |
// | beforeClearing |                      | 35            | 70       | The week is cleared after 35 |
// | nextSealed     |                      | 20, hidden 40 | 600      |                              |
// | banned         |                      | 50            | 800      |                              |
// | onlyBroken     |                      |               | 300      |                              |
// | onlySealed     |                      | 8             |          | Challenged by the next two   |
// | sealedAnswer   |                      | 2             | 500      |                              |
// | another        |                      |               | 400      |                              |
import { env } from 'cloudflare:test';
import { beforeEach, expect, test } from 'vitest';
import release from '../durability/fixtures/246916b-boards.json';
import { onPlayer, scoresOn } from './support/admin';
import { get } from './support/api';
import { migrate, restore } from './support/release';
import { rows } from './support/storage';

const { runs } = release;
const BOARD = '/boards/pausable?limit=100';

beforeEach(async () => {
  await restore(release, '0009');
  await migrate();
});

test('every board takes the order, and no hidden, banned or cleared run comes back', async () => {
  const kept = release.tables.runs.map((run) =>
    run.challenge ? { ...run, boards: `[{"board":"table/${run.root}","season":0}]` } : run,
  );
  expect(await rows('runs')).toMatchObject(kept);
  expect(await scoresOn(BOARD)).toEqual([35, 20, 9, 8, 300]);
  expect(await scoresOn(`${BOARD}&period=week`)).toEqual([20, 8, 300, 70]);
  expect(await scoresOn(`/runs/${runs.onlySealed.id}/table`)).toEqual([8, 2, 400]);
  expect(await scoresOn(`${BOARD}&unbroken=1`)).toEqual([35, 20, 8, 6]);
  await onPlayer(runs.banned, 'unban');
  expect(await scoresOn(BOARD)).toEqual([50, 35, 20, 9, 8, 300]);
});

test("the boards of each run's own challengers go, with their counts", async () => {
  const isOfChallengers = ({ board }) => board.startsWith('challenge/');
  expect(release.tables.bests.some(isOfChallengers)).toBe(true);
  for (const table of ['bests', 'score_counts', 'run_boards']) {
    expect((await rows(table)).filter(isOfChallengers), table).toEqual([]);
  }
});

test('a run from before the seal takes its place again, and its player keeps their best', async () => {
  expect(await get(BOARD, runs.old.key)).toMatchObject({
    total: 5,
    you: { run: runs.old.id, place: 3, percentile: 40, best: { run: runs.oldBroken.id } },
  });
  expect((await get('/me', runs.old.key)).bests).toMatchObject([{ score: 900, rank: 3 }]);
  expect((await get(BOARD, runs.onlyBroken.key)).you).toMatchObject({ place: 5, percentile: 0 });
});

test('the counts are those that the same rows would get one by one', async () => {
  const counts = async () =>
    (await rows('score_counts'))
      .filter(({ counts }) => counts !== '{}')
      .map((row) => ({ ...row, counts: JSON.parse(row.counts) }));
  const migrated = await counts();
  await env.DB.exec(`CREATE TABLE copy AS SELECT * FROM bests
    DELETE FROM bests
    DELETE FROM score_counts
    INSERT INTO bests SELECT * FROM copy
    DROP TABLE copy`);
  expect(await counts()).toEqual(migrated);
});
