import type { Board, BoardEntry, Neighbour } from '../../src/lib/protocol/board-schemas';
import { BOARD_SIZE, NEIGHBOURS } from '../../src/lib/protocol/limits';
import { namesOf } from '../display-names';
import {
  IS_UNSEALED,
  orderOf,
  ownEntryOf,
  sealOf,
  selectBest,
  selectTotal,
  tableFor,
  totalOf,
  type BestRow,
  type BoardView,
  type Counts,
} from './places';
import { execute, isoTime } from './sql';

export interface NameRow {
  name: string | null;
}

export interface EntryRow extends NameRow, Pick<BoardEntry, 'score' | 'run' | 'finishedAt'> {
  player: string;
  unbroken: number | null;
}

const ENTRY_COLUMNS = `player, name, score, run, unbroken, ${isoTime('finished_at')} AS finishedAt`;

export function selectTop(db: D1Database, view: BoardView, size: number): D1PreparedStatement {
  const sql = `
    SELECT ${ENTRY_COLUMNS} FROM ${tableFor(view)} LEFT JOIN players ON players.id = player
    WHERE board = ?1 AND season = ?2
    ORDER BY ${orderOf(view)} LIMIT ?3`;
  return db.prepare(sql).bind(view.board, view.season, size);
}

/**
 * The players next to one, nearest first. Each of these is one index range: those who tie, the rest
 * on the same side of the seal's line, and those across it.
 */
function selectNeighbours(
  db: D1Database,
  view: BoardView,
  { score, finishedAt, run, unbroken }: BestRow,
  above: boolean,
): D1PreparedStatement {
  const [ties, others, order] = above
    ? ['<', '>', 'score, finished_at DESC, run DESC']
    : ['>', '<', 'score DESC, finished_at, run'];
  const range = (condition: string): string => `
    SELECT * FROM (
      SELECT ${ENTRY_COLUMNS} FROM ${tableFor(view)} LEFT JOIN players ON players.id = player
      WHERE board = ?1 AND season = ?2 AND ${condition} ORDER BY ${order} LIMIT ${NEIGHBOURS})`;
  const unsealed = unbroken === 0;
  const sameSide = `${IS_UNSEALED} = ${Number(unsealed)}`;
  const ranges = [
    `${sameSide} AND score = ?3 AND (finished_at, run) ${ties} (?4, ?5)`,
    `${sameSide} AND score ${others} ?3`,
    ...(above === unsealed && !view.unbroken ? [`${IS_UNSEALED} = ${Number(!unsealed)}`] : []),
  ];
  const sql = `${ranges.map(range).join(' UNION ALL ')} LIMIT ${NEIGHBOURS}`;
  return db.prepare(sql).bind(view.board, view.season, score, Date.parse(finishedAt), run);
}

export function selectName(db: D1Database, playerId: string): D1PreparedStatement {
  return db.prepare('SELECT name FROM players WHERE id = ?').bind(playerId);
}

export function entryOf({ player, name, unbroken, ...run }: EntryRow): Omit<BoardEntry, 'rank'> {
  return { ...namesOf(player, name), ...run, unbroken: sealOf(unbroken) };
}

export const entriesOf = (top: EntryRow[]): BoardEntry[] =>
  top.map((row, index) => ({ rank: index + 1, ...entryOf(row) }));

async function readAround(db: D1Database, view: BoardView, best: BestRow): Promise<Neighbour[]> {
  const [above, below] = await execute<[EntryRow[], EntryRow[]]>(db, [
    selectNeighbours(db, view, best, true),
    selectNeighbours(db, view, best, false),
  ]);
  const { place } = ownEntryOf(view, best);
  const neighbour = (row: EntryRow, offset: number): Neighbour => ({
    rank: place ? place + offset : null,
    above: offset < 0,
    ...entryOf(row),
  });
  return [
    ...above.map((row, index) => neighbour(row, -index - 1)).reverse(),
    ...below.map((row, index) => neighbour(row, index + 1)),
  ];
}

/** The caller's name comes along, so that their device follows a change at no further request. */
export async function readBoard(
  db: D1Database,
  view: BoardView,
  playerId?: string,
  size = BOARD_SIZE,
): Promise<Board> {
  type Rows = [EntryRow[], Counts[], BestRow[], NameRow[]];
  const [top, [counts], [best] = [], [own] = []] = await execute<Rows>(db, [
    selectTop(db, view, size),
    selectTotal(db, view),
    ...(playerId ? [selectBest(db, view, playerId), selectName(db, playerId)] : []),
  ]);
  return {
    entries: entriesOf(top),
    total: totalOf(view, counts),
    you: best && ownEntryOf(view, best),
    around: best && (await readAround(db, view, best)),
    me: playerId ? namesOf(playerId, own?.name) : undefined,
  };
}
