// Where a score stands on a board, from `score_counts`: two rows, however many players there are.
import type { OwnEntry } from '../../src/lib/protocol/board-schemas';
import { MAX_EXACT_RANK } from '../../src/lib/protocol/limits';
import type { BoardKey } from './board-keys';
import { isoTime } from './sql';

/** A board as it is read: all its bests, or each player's best unbroken run. */
export interface BoardView extends BoardKey {
  unbroken?: boolean;
}

/** As the triggers of `score_counts` have it: a band is 256 scores. */
const BAND_BITS = 8;
/** Players with one score are ordered by time, which costs a row read for each. */
const MOST_TIES = MAX_EXACT_RANK;

export const tableFor = ({ unbroken }: BoardView): string =>
  unbroken ? 'unbroken_bests' : 'bests';

/** SQL for the columns of `Counts`, around `score`, on the board `?1` in the season `?2`. */
export function countsAround(score: string): string {
  const counts = 'SELECT counts FROM score_counts WHERE board = ?1 AND season = ?2 AND band =';
  return `(${counts} 'all') AS bands, (${counts} '' || (${score} >> ${BAND_BITS})) AS scores`;
}

/** JSON: the players in each band, and those with each score of one band. */
export interface Counts {
  bands: string | null;
  scores?: string | null;
}

function sum(
  counts: string | null | undefined,
  view: BoardView,
  picks: (key: number) => boolean,
): number {
  let players = 0;
  for (const [key, count] of Object.entries<number>(JSON.parse(counts ?? '{}'))) {
    const isUnbroken = key.startsWith('u');
    if (isUnbroken === !!view.unbroken && picks(Number(key.replace('u', '')))) players += count;
  }
  return players;
}

export const totalOf = (view: BoardView, counts?: Counts): number =>
  sum(counts?.bands, view, () => true);

/** How many players have a higher score, or with a `side` of -1 a lower one. */
function beyond(view: BoardView, { bands, scores }: Counts, score: number, side: 1 | -1): number {
  const band = Math.floor(score / 2 ** BAND_BITS);
  return (
    sum(bands, view, (other) => Math.sign(other - band) === side) +
    sum(scores, view, (other) => Math.sign(other - score) === side)
  );
}

/** Rounded down, so that "better than 72 %" is never a boast. */
export function percentileOf(view: BoardView, counts: Counts, score: number): number {
  return Math.floor((100 * beyond(view, counts, score, -1)) / (totalOf(view, counts) || 1));
}

export function selectTotal(db: D1Database, { board, season }: BoardKey): D1PreparedStatement {
  const sql =
    "SELECT counts AS bands FROM score_counts WHERE board = ? AND season = ? AND band = 'all'";
  return db.prepare(sql).bind(board, season);
}

/** A player's best run on one board. */
export interface BestRow extends Counts {
  run: string;
  score: number;
  finishedAt: string;
  unbroken: number | null;
  tiedAhead: number;
}

export function selectBest(db: D1Database, view: BoardView, playerId: string): D1PreparedStatement {
  const table = tableFor(view);
  const sql = `
    SELECT run, score, unbroken, ${isoTime('finished_at')} AS finishedAt, ${countsAround('own.score')}, (
      SELECT count(*) FROM (
        SELECT 1 FROM ${table} WHERE board = ?1 AND season = ?2 AND score = own.score
          AND (finished_at, run) < (own.finished_at, own.run)
        LIMIT ${MOST_TIES})
    ) AS tiedAhead
    FROM ${table} AS own WHERE board = ?1 AND season = ?2 AND player = ?3`;
  return db.prepare(sql).bind(view.board, view.season, playerId);
}

/** SQL's 0, 1 and null. */
export const sealOf = (unbroken: unknown): boolean | undefined =>
  unbroken === null || unbroken === undefined ? undefined : !!unbroken;

export function ownEntryOf(view: BoardView, best: BestRow): OwnEntry {
  const { run, score, tiedAhead } = best;
  const place = tiedAhead < MOST_TIES ? beyond(view, best, score, 1) + tiedAhead + 1 : null;
  const rank = place && place <= MAX_EXACT_RANK ? place : null;
  const percentile = percentileOf(view, best, score);
  return { score, run, rank, place, percentile, unbroken: sealOf(best.unbroken) };
}
