// Keeps the table `bests`, which holds each player's best run on each board.
import type { Standing } from '../../src/lib/protocol/admin-schemas';
import { parsePeriodBoard, type BoardKey } from './board-keys';
import { execute } from './sql';

/** An SQL condition: the row called `run` is its player's best on some board. */
export const IS_A_BEST = `EXISTS (
  SELECT 1 FROM run_boards CROSS JOIN bests USING (board, season, run)
  WHERE run_boards.run = run.id AND bests.player = run.player)`;

/**
 * The SQL that puts runs on their boards, wherever one beats its player's best. `contenders` leaves
 * out what may not rank. `condition` picks from the rest, by the rows `run` and `place`.
 */
function upsertBests(condition: string): string {
  return `
    INSERT INTO bests (board, season, player, run, score, finished_at)
    SELECT place.board, place.season, run.player, run.id, run.score, run.finished_at
    FROM contenders AS run CROSS JOIN run_boards AS place ON place.run = run.id
    WHERE ${condition} AND run.finished_at > coalesce(
      (SELECT cleared_at FROM cleared_boards WHERE board = place.board AND season = place.season), 0)
    ORDER BY run.score DESC, run.finished_at, run.id
    ON CONFLICT DO UPDATE
    SET run = excluded.run, score = excluded.score, finished_at = excluded.finished_at
    WHERE (excluded.score, -excluded.finished_at) > (bests.score, -bests.finished_at)`;
}

export async function readStandings(db: D1Database, id: string): Promise<Standing[]> {
  const sql = `
    SELECT board, bests.run IS run.id AS best, run.finished_at <= cleared_at AS cleared
    FROM runs AS run CROSS JOIN run_boards AS place ON place.run = run.id
      LEFT JOIN bests USING (board, season, player) LEFT JOIN cleared_boards USING (board, season)
    WHERE run.id = ?`;
  const [rows] = await execute<[Standing[]]>(db, [db.prepare(sql).bind(id)]);
  return rows.map(({ board, best, cleared }) => ({ board, best: !!best, cleared: !!cleared }));
}

export function placeRun(db: D1Database, id: string): D1PreparedStatement {
  return db.prepare(upsertBests('run.id = ?')).bind(id);
}

/** Gives a player the best place that their runs earn, on every board. */
export function placePlayer(db: D1Database, playerId: string): D1PreparedStatement {
  return db.prepare(upsertBests('run.player = ?')).bind(playerId);
}

/** Puts back on a board the runs that finished up to `until`. Better runs already on it stay. */
export function refillBoard(db: D1Database, key: BoardKey, until: number): D1PreparedStatement {
  const { game, since } = parsePeriodBoard(key);
  const sql = upsertBests(
    'run.finished_at BETWEEN ? AND ? AND run.game = ? AND place.board = ? AND place.season = ?',
  );
  return db.prepare(sql).bind(since, until, game, key.board, key.season);
}
