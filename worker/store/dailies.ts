import type { Deal } from '../games';
import { runIdFrom } from '../random';
import { anyJson, integer, text } from './columns';
import { execute, hasRow, readAll, select } from './sql';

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
  const insert = 'INSERT INTO dailies VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING';
  const sql = 'SELECT version, setup FROM dailies WHERE game = ? AND day = ?';
  const [, [daily]] = await execute(db, [
    db.prepare(insert).bind(game, day, offered.version, JSON.stringify(offered.setup)),
    select(db, sql, [game, day], { version: integer, setup: anyJson }),
  ]);
  return daily!;
}

/** Whether a run has ended. One that was erased since still has its tombstone. */
export async function isFinished(db: D1Database, id: string): Promise<boolean> {
  const sql = 'SELECT 1 FROM runs WHERE id = ?1 UNION ALL SELECT 1 FROM tombstones WHERE run = ?1';
  return hasRow(db, sql, [id]);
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
  const values = [playerId, Date.parse(day), day, JSON.stringify(games)];
  const dailies = await readAll(db, selectDailies, values, { game: text, setup: anyJson });
  if (dailies.length === 0) return [];
  const ids = await Promise.all(
    dailies.map(({ game, setup }) => attemptId(playerId, game, day, setup)),
  );
  const selectErased = 'SELECT game FROM tombstones WHERE run IN (SELECT value FROM json_each(?))';
  const erased = await readAll(db, selectErased, [JSON.stringify(ids)], { game: text });
  return erased.map(({ game }) => game);
}
