import type { About } from '../../src/lib/kit/about';
import { HISTORY_SIZE } from '../../src/lib/protocol/limits';
import type { Me } from '../../src/lib/protocol/schemas';
import { namesOf } from '../display-names';
import { periodBoard } from './board-keys';
import { selectBest, selectName, type Best, type NameRow } from './boards';
import { archiveResetName } from './names';
import { execute, isoTime, withoutNulls } from './sql';

export async function readPlayer(db: D1Database, playerId: string, games: About[]): Promise<Me> {
  const historySql = `
    SELECT id AS run, game, mode, score, status, reason, ${isoTime('finished_at')} AS finishedAt
    FROM runs WHERE player = ? ORDER BY finished_at DESC LIMIT ${HISTORY_SIZE}`;
  type Rows = [NameRow[], Me['history'], ...Best[][]];
  const [[named], history, ...bests] = await execute<Rows>(db, [
    selectName(db, playerId),
    db.prepare(historySql).bind(playerId),
    ...games.map(({ id: game, season }) =>
      selectBest(db, periodBoard({ game, season }, 'all', 0), playerId),
    ),
  ]);
  return {
    ...namesOf(playerId, named?.name),
    bests: games.flatMap(({ id }, index) => bests[index]!.map((best) => ({ game: id, ...best }))),
    history: history.map(withoutNulls),
  };
}

/** Leaves only the key's hash, its flags, the hashes of reset names, and a tombstone for each run. */
export async function erasePlayer(db: D1Database, playerId: string, now: number): Promise<void> {
  await archiveResetName(db, playerId);
  const flag = `
    INSERT INTO players (id, erased_at) VALUES (?, ?)
    ON CONFLICT DO UPDATE
    SET name = NULL, search_key = NULL, reset_name = NULL, erased_at = excluded.erased_at`;
  const removals = [
    'INSERT INTO tombstones (run, game) SELECT id, game FROM runs WHERE player = ?1',
    `DELETE FROM log_parts WHERE run IN (SELECT id FROM runs WHERE player = ?1)`,
    'DELETE FROM bests WHERE player = ?1',
    'DELETE FROM runs WHERE player = ?1',
    'UPDATE acts SET player = NULL, name = NULL, run = NULL WHERE player = ?1',
  ];
  await execute(db, [
    db.prepare(flag).bind(playerId, now),
    ...removals.map((sql) => db.prepare(sql).bind(playerId)),
  ]);
}
