// The fixture is D1's rows and each referee's storage, as the Worker of commit f137de7 wrote them.
import { applyD1Migrations, env } from 'cloudflare:test';
import { vi } from 'vitest';
import fixture from '../../durability/fixtures/f137de7-worker.json';

export const { runs, now } = fixture;

export const migrate = () => applyD1Migrations(env.DB, env.MIGRATIONS);

export async function insertReleaseRows(release = fixture) {
  vi.setSystemTime(release.now);
  const inserts = Object.entries(release.tables).flatMap(([table, stored]) =>
    stored.map((row) => {
      const columns = Object.keys(row);
      // A stored row takes the place of one that a trigger has made.
      const sql = `REPLACE INTO ${table} (${columns}) VALUES (${columns.map(() => '?')})`;
      return env.DB.prepare(sql).bind(...Object.values(row));
    }),
  );
  await env.DB.batch(inserts);
}

/** Leaves D1 with a release's tables and rows, and no migration from `next` on. */
export async function restore(release, next) {
  const { results } = await env.DB.prepare(
    "SELECT type, name FROM sqlite_schema WHERE type IN ('table', 'view') AND name NOT GLOB '_cf_*' AND name NOT GLOB 'sqlite_*'",
  ).all();
  await env.DB.batch(results.map(({ type, name }) => env.DB.prepare(`DROP ${type} ${name}`)));
  await applyD1Migrations(
    env.DB,
    env.MIGRATIONS.filter(({ name }) => name < next),
  );
  await insertReleaseRows(release);
}

export const restoreRelease = () => restore(fixture, '0004');
