// The secrets, such as words to guess, that a player has seen in replays. Only their device knows.
import { findPlayer, roster, saveRoster } from './players.svelte';

/** Few, since the same word may be dealt again by chance, and then nothing gives it away. */
const MOST_SECRETS = 10;

export const hasSeenSecret = (setup: unknown): boolean =>
  !!findPlayer(roster.currentKey)?.seenSecrets?.includes(JSON.stringify(setup));

export function markSecretSeen(setup: unknown): void {
  const player = findPlayer(roster.currentKey);
  if (!player || hasSeenSecret(setup)) return;
  player.seenSecrets = [...(player.seenSecrets ?? []), JSON.stringify(setup)].slice(-MOST_SECRETS);
  saveRoster();
}
