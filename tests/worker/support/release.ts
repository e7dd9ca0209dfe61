// The fixture is D1's rows and each referee's storage, as the Worker of commit f137de7 wrote them.
import { applyD1Migrations, env } from 'cloudflare:test';
import { vi } from 'vitest';
import fixture from '../../durability/fixtures/f137de7-worker.json';

export const { runs, now } = fixture;

export const migrate = () => applyD1Migrations(env.DB, env.MIGRATIONS);

export async function insertReleaseRows() {
  vi.setSystemTime(now);
  const inserts = Object.entries(fixture.tables).flatMap(([table, stored]) =>
    stored.map((row) => {
      const columns = Object.keys(row);
      const sql = `INSERT INTO ${table} (${columns}) VALUES (${columns.map(() => '?')})`;
      return env.DB.prepare(sql).bind(...Object.values(row));
    }),
  );
  await env.DB.batch(inserts);
}

/** Leaves D1 with the release's tables and rows, and no later migration. */
export async function restoreRelease() {
  const { results } = await env.DB.prepare(
    "SELECT type, name FROM sqlite_schema WHERE type IN ('table', 'view') AND name NOT GLOB '_cf_*' AND name NOT GLOB 'sqlite_*'",
  ).all();
  await env.DB.batch(results.map(({ type, name }) => env.DB.prepare(`DROP ${type} ${name}`)));
  await applyD1Migrations(
    env.DB,
    env.MIGRATIONS.filter(({ name }) => name < '0004'),
  );
  await insertReleaseRows();
}
