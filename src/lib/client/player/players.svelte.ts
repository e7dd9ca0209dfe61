import { cleanName, UNNAMED } from '../../protocol/names';
import { randomHex } from '../device/random';
import { invalidateResources } from '../server/resource.svelte';
import { route, send, withRetries } from '../server/api';
import { load, save, watch, withFields } from '../device/storage';

export interface Player {
  /** The secret that the server knows this player by. */
  key: string;
  /** Empty until the player gives one. */
  name: string;
  /** The server has not heard this name yet. */
  nameUnsent: boolean;
  /** The player has been told of their recovery code. */
  codeOffered?: boolean;
  /** What games call the player's character, if not by `name`. It never leaves this device. */
  alias?: string;
}

interface Roster {
  currentKey: string;
  players: Player[];
}

const STORAGE_KEY = 'players';

/** Everyone who plays on this device. Empty until `loadRoster`, and so while prerendering. */
export const roster: Roster = $state({ currentKey: '', players: [] });

function readRoster(saved: unknown): Roster {
  const { currentKey, players } = withFields<Roster>(saved, { currentKey: 'string' });
  for (const player of players) withFields<Player>(player, { key: 'string', name: 'string' });
  if (!players.some(({ key }) => key === currentKey)) throw new Error('Nobody is playing.');
  return { currentKey, players };
}

export function loadRoster(): void {
  const refresh = (): void => void Object.assign(roster, load(STORAGE_KEY, readRoster));
  refresh();
  watch(STORAGE_KEY, refresh);
  if (!roster.currentKey) addPlayer('');
  for (const player of roster.players) if (player.nameUnsent) void sendName(player.key);
}

export const findPlayer = (key: string): Player | undefined =>
  roster.players.find((player) => player.key === key);

export const nameOf = (key: string): string => findPlayer(key)?.name || UNNAMED;

export const aliasOf = (key: string): string =>
  findPlayer(key)?.alias || findPlayer(key)?.name || '';

export function setAlias(key: string, typed: string): void {
  const player = findPlayer(key);
  if (!player) return;
  const alias = cleanName(typed);
  player.alias = alias === UNNAMED || alias === player.name ? '' : alias;
  save(STORAGE_KEY, roster);
}

export function switchPlayer(key: string): void {
  roster.currentKey = key;
  save(STORAGE_KEY, roster);
}

/** Switches to a player under the name that the server has, adding them to this device if need be. */
export function adoptPlayer(key: string, name: string): void {
  if (!findPlayer(key)) roster.players.push({ key, name, nameUnsent: false });
  Object.assign(findPlayer(key)!, { name, nameUnsent: false });
  switchPlayer(key);
}

export function addPlayer(name: string): void {
  const key = randomHex();
  adoptPlayer(key, '');
  if (name) void rename(key, name);
}

/** True the first time that it is asked of a player. */
export function shouldOfferCode(key: string): boolean {
  const player = findPlayer(key);
  if (!player || player.codeOffered) return false;
  player.codeOffered = true;
  save(STORAGE_KEY, roster);
  return true;
}

/** Takes effect here at once, and resolves when the server has it too. */
export async function rename(key: string, typed: string): Promise<void> {
  const player = findPlayer(key);
  if (!player) return;
  const name = cleanName(typed);
  player.name = name === UNNAMED ? '' : name;
  player.nameUnsent = true;
  save(STORAGE_KEY, roster);
  await sendName(key);
}

async function sendName(key: string): Promise<void> {
  // The name is read anew for each attempt, so a late retry cannot bring back an older one.
  const attempt = async (): Promise<void> => {
    const name = findPlayer(key)?.name;
    if (name === undefined) return;
    await send(route('PUT /me', { key, body: { name } }));
    const player = findPlayer(key);
    if (player?.name !== name) return;
    player.nameUnsent = false;
    save(STORAGE_KEY, roster);
    invalidateResources();
  };
  // A refused name stays unsent, and is offered again on the next visit.
  await withRetries(attempt).catch(console.warn);
}
