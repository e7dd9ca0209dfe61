import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unstable_splitSqlQuery } from 'wrangler';
import { withDatabase, type Statement } from './database';
import { MIGRATIONS } from './paths';

/** Wrangler's own table, so that `wrangler d1 migrations` agrees on what a database has had. */
export const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS d1_migrations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT UNIQUE,
    applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL
  )`;
export const READ_HISTORY = 'SELECT name FROM d1_migrations';

interface Migration {
  name: string;
  /** It ends by adding its own row to the history, so that both are kept or neither is. */
  sql: string;
}

/** The migrations that `history` lacks, in order. */
export function pendingMigrations(history: { name: string }[], folder = MIGRATIONS): Migration[] {
  const applied = history.map(({ name }) => name);
  const names = readdirSync(folder).filter((name) => name.endsWith('.sql'));
  return names
    .filter((name) => !applied.includes(name))
    .sort()
    .map((name) => {
      const sql = readFileSync(join(folder, name), 'utf8').replaceAll('\r\n', '\n');
      const row = `INSERT INTO d1_migrations (name) VALUES ('${name.replaceAll("'", "''")}');`;
      return { name, sql: `${sql}\n${row}\n` };
    });
}

/** Applies the migrations that the folder's database has not had, each as one transaction. */
export const migrate = (dataFolder: string): Promise<void> =>
  withDatabase(dataFolder, async (batch) => {
    const history = await batch<{ name: string }>([[CREATE_HISTORY], [READ_HISTORY]]);
    for (const { sql } of pendingMigrations(history.flat())) {
      await batch(unstable_splitSqlQuery(sql).map((statement): Statement => [statement]));
    }
  });
