import type { Hall } from '../../protocol/board-schemas';

type Daily = Partial<Hall['games'][number]['daily']>;

export const dailyIn = (hall: Hall | null, game: string | undefined): Daily =>
  hall?.games.find((entry) => entry.game === game)?.daily;

/** Where today's daily leads: to playing it, to the player's run or, if they erased that, to its board. */
export function dailyAddress(game: string, daily: Daily): string {
  if (daily?.played) return `/r/${daily.played.run}`;
  return daily?.used ? `/scores/${game}?period=daily` : `/play/${game}?daily`;
}
