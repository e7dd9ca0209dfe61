import type { Deal } from '../dealers';
import { execute } from './sql';

/** The day's deal. `offered` is stored only if there is none, so players who ask at once get the same. */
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
