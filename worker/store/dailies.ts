import type { Deal } from '../dealers';
import { execute } from './sql';

/**
 * The day's deal. `offered` is stored only if there is none, so players who ask at once get the same.
 * `game` is a game's id, or an edition of its daily, such as `hangman/mk`.
 */
export async function readOrCreateDaily(
  db: D1Database,
  game: string,
  day: string,
  offered: Deal,
): Promise<Deal> {
  const [, [daily]] = await execute<[[], [{ version: number; setup: string }]]>(db, [
    db
      .prepare('INSERT INTO dailies VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING')
      .bind(game, day, offered.version, JSON.stringify(offered.setup)),
    db.prepare('SELECT version, setup FROM dailies WHERE game = ? AND day = ?').bind(game, day),
  ]);
  return { version: daily.version, setup: JSON.parse(daily.setup) };
}

/** Whether a run has ended. One that was erased since still has its tombstone. */
export async function isFinished(db: D1Database, id: string): Promise<boolean> {
  const sql = 'SELECT 1 FROM runs WHERE id = ?1 UNION ALL SELECT 1 FROM tombstones WHERE run = ?1';
  const [rows] = await execute<[unknown[]]>(db, [db.prepare(sql).bind(id)]);
  return rows.length > 0;
}
