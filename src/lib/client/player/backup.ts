// Keeps this device's players in a cookie that the server sets, which outlives the page's storage.
import { dayOf } from '../../protocol/calendar';
import { MAX_DEVICE_KEYS } from '../../protocol/limits';
import { route, send, withRetries } from '../server/api';
import { adoptName, findPlayer, roster, saveRoster, switchPlayer } from './players.svelte';

/** Brings the cookie up to date. Unless the players have changed, that is once a day. */
export async function backUpPlayers(): Promise<void> {
  await withRetries(async (timeoutMs) => {
    const keep = roster.players
      .filter(({ blank, guest }) => !blank && !guest)
      .map(({ key }) => key)
      .sort((a, b) => Number(b === roster.currentKey) - Number(a === roster.currentKey))
      .slice(0, MAX_DEVICE_KEYS);
    const forgotten = roster.forgotten?.slice(0, MAX_DEVICE_KEYS) ?? [];
    const backedUp = `${dayOf(Date.now())} ${keep.map((key) => key.slice(0, 4)).join()}`;
    if (backedUp === roster.backedUp && forgotten.length === 0) return;

    const forget = forgotten.filter((key) => !keep.includes(key));
    await send(route('PUT /device', { body: { keep, forget } }), timeoutMs);
    roster.forgotten = roster.forgotten?.filter((key) => !forgotten.includes(key));
    roster.backedUp = backedUp;
    saveRoster();
  }).catch(console.warn);
}

/** Takes a removed or erased player out of the cookie, on a later visit if need be. */
export function forgetBackup(key: string): Promise<void> {
  roster.forgotten = [...(roster.forgotten ?? []), key];
  saveRoster();
  return backUpPlayers();
}

/** Takes in the cookie's players if the storage was lost. They replace one who has done nothing yet. */
export async function restorePlayers(keys: string[]): Promise<void> {
  const isMissing = (key: string): boolean => !findPlayer(key) && !roster.forgotten?.includes(key);
  const missing = roster.restoring ? keys.filter(isMissing) : [];
  const replaced = missing.length > 0 && findPlayer(roster.currentKey)?.blank && roster.currentKey;
  roster.players = [
    ...roster.players.filter(({ key }) => key !== replaced),
    ...missing.map((key) => ({ key, name: '', nameUnsent: false })),
  ];
  roster.restoring = false;
  switchPlayer(replaced ? missing[0]! : roster.currentKey);
  await backUpPlayers();
  for (const key of missing) {
    const me = await withRetries((timeoutMs) => send(route('GET /me', { key }), timeoutMs));
    if (!findPlayer(key)?.nameUnsent) adoptName(key, me);
  }
}
