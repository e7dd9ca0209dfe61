// How boards are named in the database, such as `maze/week/2026-12-21`.
import { dayOf, weekOf } from '../../src/lib/protocol/calendar';
import type { Period } from '../../src/lib/protocol/schemas';

export interface BoardKey {
  board: string;
  season: number;
}

export interface GameSeason {
  game: string;
  season: number;
}

export const CHALLENGE_PREFIX = 'challenge/';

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

/** Challengers all play the same setup and version, so their board needs no seasons. */
export function challengeBoard(challengedRun: string): BoardKey {
  return { board: CHALLENGE_PREFIX + challengedRun, season: 0 };
}
