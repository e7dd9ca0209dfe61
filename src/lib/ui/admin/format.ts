import { findGame } from '../../games/catalog';
import { scoreText } from '../../kit/about';
import type { AdminRun } from '../../protocol/admin-schemas';
import type { Period } from '../../protocol/schemas';

export const PERIODS: Record<Period, string> = {
  all: 'All time',
  week: 'This week',
  daily: "Today's daily",
};

export const when = (time: string): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const runCount = (count: number): string =>
  `${count.toLocaleString('en')} ${count === 1 ? 'run' : 'runs'}`;

export const titleOf = (game: string): string => findGame(game)?.about.title ?? game;

export function scoreIn(game: string, score: number): string {
  const about = findGame(game)?.about;
  return about ? scoreText(about, score) : String(score);
}

/** `maze/week/2026-12-21` is "Maze, week of 2026-12-21". */
export function boardName(board: string): string {
  const [game = '', period, day] = board.split('/');
  return `${titleOf(game)}, ${day ? `${period} of ${day}` : 'all time'}`;
}

/** Why a run is before the operator. */
export function reasonsQueued({ status, hold, reportedAt }: AdminRun): string[] {
  return [
    ...(status === 'held' ? [`Held. ${hold ?? ''}`] : []),
    ...(reportedAt ? [`Reported ${when(reportedAt)}.`] : []),
  ];
}

/** The id in a share link, or the id itself. */
export const runIdIn = (typed: string): string | undefined =>
  /(?<![0-9a-z])[0-9a-f]{16}(?![0-9a-z])/.exec(typed.toLowerCase().split('/r/').at(-1)!)?.[0];

/** Tells players of one name apart. */
export const playerTag = (id: string): string => `Player ${id.slice(0, 8)}`;
