import { env } from 'cloudflare:test';
import { expect, test } from 'vitest';
import { admin, onRun, report, see } from './support/admin';
import { expectRefusal, finish } from './support/api';
import { pass } from './support/clock';
import { withRowsRead } from './support/storage';

/** Reported runs numbered from 1, oldest first, that tie in threes. The first `held` are held too. */
const addQueued = (count, held) =>
  env.DB.prepare(
    `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?1)
    INSERT INTO runs
      (id, player, game, version, season, mode, setup, ticks, score, status, finished_at, reported_at)
    SELECT printf('%016x', n), printf('%064x', n), 'pausable', 1, 1, 'ranked', '{}', 1, n,
      iif(n <= ?2, 'held', 'ranked'), 4102747200001 + n / 3, 1 FROM numbers`,
  )
    .bind(count, held)
    .run();

const countdown = (from, to) => Array.from({ length: from - to + 1 }, (_, step) => from - step);

test.each([3, 50, 70])(
  '%i held runs lead the queue, and pages miss and repeat none',
  async (held) => {
    await addQueued(120, held);
    const pages = [await see('/queue')];
    while (pages.at(-1).next) pages.push(await see(`/queue?after=${pages.at(-1).next}`));
    expect(pages.map(({ runs, more }) => [runs.length, more])).toEqual([
      [50, true],
      [50, true],
      [20, false],
    ]);
    expect(pages.flatMap(({ runs }) => runs.map(({ score }) => score))).toEqual([
      ...countdown(held, 1),
      ...countdown(120, held + 1),
    ]);
  },
);

test('a page of the queue reads under 200 rows, among 3,000 reports', async () => {
  await addQueued(3000, 3);
  const [{ next }, first] = await withRowsRead(() => see('/queue'));
  const [, second] = await withRowsRead(() => see(`/queue?after=${next}`));
  expect(Math.max(first, second)).toBeLessThan(200);
  expectRefusal(await admin('GET', '/queue?after=x'), 422, 'invalid_request');
});

test("reporters' reasons add up until they are dismissed, and a report needs none", async () => {
  const run = await finish(9);
  const queuedRun = async () => (await see('/queue')).runs[0];
  await report(run);
  const { reportedAt, reportReasons } = await queuedRun();
  expect(reportReasons).toEqual([]);
  pass(1);
  for (const reason of ['cheating', 'name', 'cheating', undefined]) await report(run, reason);
  expect(await queuedRun()).toMatchObject({ reportedAt, reportReasons: ['name', 'cheating'] });

  expect(await onRun(run, 'dismiss')).not.toHaveProperty('reportReasons');
  await report(run, 'other');
  expect((await queuedRun()).reportReasons).toEqual(['other']);
  expectRefusal(await report(run, 'spite'), 422, 'invalid_request');
});
