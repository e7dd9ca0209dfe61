import type { About } from '../../src/lib/kit/about';
import { HISTORY_SIZE } from '../../src/lib/protocol/limits';
import { UNNAMED } from '../../src/lib/protocol/names';
import type { Me } from '../../src/lib/protocol/schemas';
import { periodBoard } from './board-keys';
import { selectBest, type Best } from './boards';
import { execute, isoTime, withoutNulls } from './sql';

/** Returns the name as it was kept: the one that the operator reset does not come back. */
export async function saveName(db: D1Database, playerId: string, name: string): Promise<string> {
  const sql = `
    INSERT INTO players (id, name) VALUES (?1, ?2)
    ON CONFLICT DO UPDATE SET name = iif(lower(?2) = lower(reset_name), NULL, ?2) RETURNING name`;
  const [[kept]] = await execute<[[{ name: string | null }]]>(db, [
    db.prepare(sql).bind(playerId, name),
  ]);
  return kept.name ?? UNNAMED;
}

export async function readPlayer(db: D1Database, playerId: string, games: About[]): Promise<Me> {
  const historySql = `
    SELECT id AS run, game, mode, score, status, reason, ${isoTime('finished_at')} AS finishedAt
    FROM runs WHERE player = ? ORDER BY finished_at DESC LIMIT ${HISTORY_SIZE}`;
  type Rows = [{ name: string | null }[], Me['history'], ...Best[][]];
  const [[named], history, ...bests] = await execute<Rows>(db, [
    db.prepare('SELECT name FROM players WHERE id = ?').bind(playerId),
    db.prepare(historySql).bind(playerId),
    ...games.map(({ id: game, season }) =>
      selectBest(db, periodBoard({ game, season }, 'all', 0), playerId),
    ),
  ]);
  return {
    name: named?.name ?? UNNAMED,
    bests: games.flatMap(({ id }, index) => bests[index]!.map((best) => ({ game: id, ...best }))),
    history: history.map(withoutNulls),
  };
}

/** Leaves only the key's hash, its flags, and a tombstone for each run. */
export async function erasePlayer(db: D1Database, playerId: string, now: number): Promise<void> {
  const flag = `
    INSERT INTO players (id, erased_at) VALUES (?, ?)
    ON CONFLICT DO UPDATE SET name = NULL, reset_name = NULL, erased_at = excluded.erased_at`;
  const removals = [
    'INSERT INTO tombstones (run, game) SELECT id, game FROM runs WHERE player = ?1',
    `DELETE FROM log_parts WHERE run IN (SELECT id FROM runs WHERE player = ?1)`,
    'DELETE FROM bests WHERE player = ?1',
    'DELETE FROM runs WHERE player = ?1',
    'UPDATE acts SET player = NULL, run = NULL WHERE player = ?1',
  ];
  await execute(db, [
    db.prepare(flag).bind(playerId, now),
    ...removals.map((sql) => db.prepare(sql).bind(playerId)),
  ]);
}
