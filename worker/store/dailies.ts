import type { Deal } from '../games';
import { runIdFrom } from '../random';
import { execute } from './sql';

/**
 * The day's deal. `offered` is stored only if there is none, so players who ask at once get the same.
 * `game` is a game's id, or `<id>/<edition>` for another edition of its daily.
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

/** A player's one attempt at a daily has one id, in whichever edition. `setup` is the usual one's. */
export const attemptId = (
  playerId: string,
  game: string,
  day: string,
  setup: unknown,
): Promise<string> => runIdFrom([playerId, game, day, setup]);

/** Those of `games` whose daily the player used up on that day, with a run that they have erased. */
export async function readErasedAttempts(
  db: D1Database,
  playerId: string,
  day: string,
  games: string[],
): Promise<string[]> {
  const selectDailies = `
    SELECT game, setup FROM players CROSS JOIN dailies
    WHERE players.id = ? AND erased_at >= ? AND day = ? AND game IN (SELECT value FROM json_each(?))`;
  const [dailies] = await execute<[{ game: string; setup: string }[]]>(db, [
    db.prepare(selectDailies).bind(playerId, Date.parse(day), day, JSON.stringify(games)),
  ]);
  if (dailies.length === 0) return [];
  const ids = await Promise.all(
    dailies.map(({ game, setup }) => attemptId(playerId, game, day, JSON.parse(setup))),
  );
  const selectErased = 'SELECT game FROM tombstones WHERE run IN (SELECT value FROM json_each(?))';
  const [erased] = await execute<[{ game: string }[]]>(db, [
    db.prepare(selectErased).bind(JSON.stringify(ids)),
  ]);
  return erased.map(({ game }) => game);
}
