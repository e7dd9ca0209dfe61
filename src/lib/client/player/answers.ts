// Which answers to their challenges the player of this device has yet to see.
import type { ChallengeNews } from '../../protocol/board-schemas';
import { findPlayer, roster, saveRoster } from './players.svelte';

/** An answer from before the player's own run was on the table when they played. */
export const isUnseen = ({ latest, finishedAt }: ChallengeNews): boolean =>
  latest.finishedAt > finishedAt &&
  !findPlayer(roster.currentKey)?.seenAnswers?.includes(latest.run);

export function markAnswersSeen(seen: ChallengeNews[], all: ChallengeNews[]): void {
  const player = findPlayer(roster.currentKey);
  if (!player || !seen.some(isUnseen)) return;
  player.seenAnswers = all
    .filter((news) => seen.includes(news) || !isUnseen(news))
    .map(({ latest }) => latest.run);
  saveRoster();
}
