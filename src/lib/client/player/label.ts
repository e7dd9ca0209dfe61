import { findPlayer, nameOf, roster } from './players.svelte';

/**
 * What a list of this device's players calls one. The server owns names, so a recovery code or a
 * rename elsewhere can bring two of one name together. The later ones are then numbered.
 */
export function labelOf(key: string): string {
  const name = nameOf(key);
  const twins = roster.players.filter((player) => nameOf(player.key) === name);
  const index = twins.findIndex((player) => player.key === key);
  return findPlayer(key)?.guest?.name ?? (index > 0 ? `${name} (${index + 1})` : name);
}
