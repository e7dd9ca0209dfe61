// Keeps the table `bests`, which has a row for each player on each board. The row holds their first
// run in the board's order, and remembers their best by score and their best unbroken run.
// Triggers keep `score_counts` in step with it.
import type { Standing } from '../../src/lib/protocol/admin-schemas';
import { parsePeriodBoard, TABLE_PREFIX, type BoardKey } from './board-keys';
import { flag, text } from './columns';
import { readAll } from './sql';

/** SQL for the ids of the runs that a row of `bests` holds. */
export const KEPT_RUNS = '(bests.run, bests.best_run, bests.unbroken_run)';

/** An SQL condition: the row called `run` is one of its player's bests on some board. */
export const IS_A_BEST = `EXISTS (
  SELECT 1 FROM run_boards CROSS JOIN bests USING (board, season)
  WHERE run_boards.run = run.id AND bests.player = run.player AND run.id IN ${KEPT_RUNS})`;

/** A challenge's table also lists a score of 0, and whoever was played against, ranked or not. */
export const STANDS_ON_TABLE = `(run.status != 'hidden' AND run.reason IS NOT 'repeat'
  AND (run.status = 'ranked' OR run.reason = 'no_score' OR run.challenged))`;

const MAY_STAND = `
  (run.status = 'ranked' OR (place.board GLOB '${TABLE_PREFIX}*' AND ${STANDS_ON_TABLE}))
  AND NOT coalesce(players.banned, 0) AND run.finished_at > coalesce(players.erased_at, 0)
  AND run.finished_at > coalesce(
    (SELECT cleared_at FROM cleared_boards WHERE board = place.board AND season = place.season), 0)`;

/** SQL for the player's best by score alone, on a row of `bests`. */
export const OWN_BEST = {
  run: 'coalesce(best_run, bests.run)',
  score: 'coalesce(best_score, bests.score)',
  at: 'coalesce(best_at, bests.finished_at)',
};

const BEATS_ROW = `(excluded.unbroken IS NOT 0, excluded.score, -excluded.finished_at)
  > (bests.unbroken IS NOT 0, bests.score, -bests.finished_at)`;
const BEATS_BEST = `(excluded.score, -excluded.finished_at) > (${OWN_BEST.score}, -${OWN_BEST.at})`;
const BEATS_UNBROKEN = `excluded.unbroken AND (bests.unbroken_run IS NULL
  OR (excluded.score, -excluded.finished_at) > (bests.unbroken_score, -bests.unbroken_at))`;

const takenIf = (condition: string, ...columns: string[]): string =>
  columns.map((name) => `${name} = iif(${condition}, excluded.${name}, bests.${name})`).join();

/**
 * The SQL that puts runs on their boards, wherever one improves its player's row. `condition`
 * picks from those that may stand there, by the rows `run` and `place`.
 */
function upsertBests(condition: string): string {
  return `
    INSERT INTO bests (board, season, player, run, score, finished_at,
      unbroken, unbroken_run, unbroken_score, unbroken_at)
    SELECT place.board, place.season, run.player, run.id, run.score, run.finished_at,
      run.unbroken, iif(run.unbroken, run.id, NULL), iif(run.unbroken, run.score, NULL),
      iif(run.unbroken, run.finished_at, NULL)
    FROM runs AS run CROSS JOIN run_boards AS place ON place.run = run.id
      LEFT JOIN players ON players.id = run.player
    WHERE ${condition} AND ${MAY_STAND}
    ORDER BY run.score DESC, run.finished_at, run.id
    ON CONFLICT DO UPDATE
    SET ${takenIf(BEATS_ROW, 'run', 'score', 'finished_at', 'unbroken')},
      best_run = iif(${BEATS_BEST}, excluded.run, ${OWN_BEST.run}),
      best_score = iif(${BEATS_BEST}, excluded.score, ${OWN_BEST.score}),
      best_at = iif(${BEATS_BEST}, excluded.finished_at, ${OWN_BEST.at}),
      ${takenIf(BEATS_UNBROKEN, 'unbroken_run', 'unbroken_score', 'unbroken_at')}
    WHERE ${BEATS_ROW} OR ${BEATS_BEST} OR ${BEATS_UNBROKEN}`;
}

export async function readStandings(db: D1Database, id: string): Promise<Standing[]> {
  const sql = `
    SELECT board, bests.run IS run.id AS best, (run.finished_at <= cleared_at) IS TRUE AS cleared
    FROM runs AS run CROSS JOIN run_boards AS place ON place.run = run.id
      LEFT JOIN bests USING (board, season, player) LEFT JOIN cleared_boards USING (board, season)
    WHERE run.id = ?`;
  return readAll(db, sql, [id], { board: text, best: flag, cleared: flag });
}

export function placeRun(db: D1Database, id: string): D1PreparedStatement {
  return db.prepare(upsertBests('run.id = ?')).bind(id);
}

/** Places the held runs that the run `voucher` has let through. */
export function placeVouchedFor(db: D1Database, voucher: string): D1PreparedStatement {
  return db.prepare(upsertBests('run.vouched_by = ?')).bind(voucher);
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
