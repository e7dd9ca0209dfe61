// Migration 0006, on the rows that the Worker of commit f137de7 wrote.
import { env } from 'cloudflare:test';
import { beforeEach, expect, test } from 'vitest';
import { sha256 } from '../../worker/random';
import { admin, find, onPlayer, report, see } from './support/admin';
import { DAY, pass } from './support/clock';
import { migrate, restoreRelease, runs } from './support/release';
import { rows } from './support/storage';

const { ranked } = runs;
const player = await sha256(ranked.key);
const run = (sql, ...values) =>
  env.DB.prepare(sql)
    .bind(...values)
    .run();

/** Statements of that Worker, as it worded them, on the tables that the migration changes. */
const earlierWorker = {
  rename: (name) =>
    run(
      'INSERT INTO players (id, name) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET name = ?2',
      player,
      name,
    ),
  report: () => run('UPDATE runs SET reported_at = 1 WHERE id = ?', ranked.id),
  log: () => run("INSERT INTO acts (at, kind, player) VALUES (1, 'unban', ?)", player),
};

beforeEach(restoreRelease);

test.each(['before', 'after'])('what that Worker writes %s the migration is read', async (when) => {
  if (when === 'after') await migrate();
  await earlierWorker.rename('Љубе');
  await earlierWorker.report();
  await earlierWorker.log();
  await migrate();

  expect((await find('љубе')).players).toMatchObject([{ id: player, name: 'Љубе' }]);
  expect((await see('/queue')).runs).toMatchObject([{ id: ranked.id, reportReasons: [] }]);
  await report(ranked, 'name');
  expect((await see('/queue')).runs).toMatchObject([{ reportReasons: ['name'] }]);
  // Nobody knows what the name was then, so none is claimed.
  expect((await see('/acts')).acts[0]).not.toHaveProperty('nameThen');
});

test('its records outlast a ban and a pruning', async () => {
  await migrate();
  const bests = await rows('bests');
  await onPlayer(ranked, 'ban');
  pass(2 * DAY);
  expect((await admin('DELETE', '/spare-runs?days=1')).body).toEqual({ runs: 0 });
  await onPlayer(ranked, 'unban');
  expect(await rows('bests')).toEqual(bests);
});
