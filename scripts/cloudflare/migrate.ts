import { CREATE_HISTORY, pendingMigrations, READ_HISTORY } from '../../cli/migrate';
import type { Wrangler } from './wrangler';

/**
 * Applies the migrations that the database on Cloudflare has not had. `d1 migrations apply` sends
 * them as queries, which D1 can cut at the semicolons inside a trigger. A file goes through D1's
 * import instead, which applies all of it or none.
 */
export function migrateRemote(wrangler: Wrangler, binding: string, folder?: string): void {
  const execute = ['d1', 'execute', binding, '--remote'];
  const query = ['--json', '--command', `${CREATE_HISTORY}; ${READ_HISTORY}`];
  const outcomes = wrangler.json<{ results: { name: string }[] }[]>([...execute, ...query]);
  const history = outcomes.flatMap(({ results }) => results);
  for (const { name, sql } of pendingMigrations(history, folder)) {
    console.log(`Applying the migration ${name}…`);
    wrangler.write(name, sql);
    wrangler.run([...execute, '--file', name]);
  }
}
