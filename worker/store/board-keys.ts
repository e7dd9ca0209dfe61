// How boards are named in the database, such as `<game>/week/2026-12-21`.
import { dayOf, weekOf } from '../../src/lib/protocol/calendar';
import type { Period } from '../../src/lib/protocol/schemas';

export interface BoardKey {
  board: string;
  season: number;
}

/** The boards that a run counts on, and the two that its verdict speaks of. */
export interface RunBoards {
  all: BoardKey[];
  rank: BoardKey;
  percentile: BoardKey;
}

export interface GameSeason {
  game: string;
  season: number;
}

/** A table is a board of people who played one setup together, so it lists a score of 0 too. */
export const TABLE_PREFIX = 'table/';

/** A game's board for the period that holds `time`. */
export function periodBoard({ game, season }: GameSeason, period: Period, time: number): BoardKey {
  const span = { all: 'all', week: `week/${weekOf(time)}`, daily: `daily/${dayOf(time)}` }[period];
  return { board: `${game}/${span}`, season };
}

/** The game of a `periodBoard`, and the time at which its period begins. */
export function parsePeriodBoard({ board }: BoardKey): { game: string; since: number } {
  const [game = '', , firstDay] = board.split('/');
  return { game, since: firstDay ? Date.parse(firstDay) : 0 };
}

/** The table of a challenge, by the run that began it. All play one version, so it has no seasons. */
export function tableOf(id: string): BoardKey {
  return { board: TABLE_PREFIX + id, season: 0 };
}
