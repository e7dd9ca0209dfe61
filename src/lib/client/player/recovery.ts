import { UNNAMED } from '../../protocol/names';
import { route, send } from '../server/api';
import { backUpPlayers, forgetBackup } from './backup';
import { forgetBests } from './bests.svelte';
import { invalidateResources } from '../server/resource.svelte';
import { adoptName, findPlayer, markActive, switchPlayer } from './players.svelte';
import { savedRuns } from '../run/saved';
import { markSeen } from '../server/outbox.svelte';

const KEY_DIGITS = 32;
/** What people type for the digits that they have copied by eye, Cyrillic twins included. */
const LOOKALIKES: Record<string, string> = {
  ...{ o: '0', i: '1', l: '1' },
  ...{ о: '0', а: 'a', в: 'b', с: 'c', е: 'e' },
};

/** Its message is for the player. */
class RecoveryError extends Error {}

/** The recovery code is the player's key, in groups that are easy to copy. */
export const recoveryCode = (key: string): string => key.toUpperCase().match(/..../g)!.join('-');

/** Throws, with the cause, if the text is no recovery code. */
export function keyOfCode(typed: string): string {
  const characters = [
    ...typed
      .normalize('NFKC')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, ''),
  ];
  const key = characters.map((character) => LOOKALIKES[character] ?? character).join('');
  const stray = /[^0-9a-f]/u.exec(key)?.[0];
  if (stray) throw new RecoveryError(`A code has only 0 to 9 and A to F, but this has "${stray}".`);
  if (key.length !== KEY_DIGITS) {
    throw new RecoveryError(`A code has ${KEY_DIGITS} characters, but this has ${key.length}.`);
  }
  return key;
}

/** Makes the code's player the one who plays on this device. */
export async function recover(typed: string): Promise<void> {
  const key = keyOfCode(typed);
  const [me, { clubs }] = await Promise.all([
    send(route('GET /me', { key })),
    send(route('GET /clubs', { key })),
  ]).catch((cause: unknown) => {
    throw new RecoveryError('The server did not answer. Try again in a moment.', { cause });
  });
  if (me.name === UNNAMED && me.history.length === 0 && clubs.length === 0)
    throw new RecoveryError('No player here has that code.');
  switchPlayer(key);
  adoptName(key, me);
  markActive(key);
  void backUpPlayers();
}

/** Erases a player's name and runs from the server, and then from this device. */
export async function erase(key: string): Promise<void> {
  await send(route('DELETE /me', { key }));
  for (const run of savedRuns()) if (run.playerKey === key) markSeen(run);
  forgetBests(key);
  Object.assign(findPlayer(key) ?? {}, {
    name: '',
    nameUnsent: false,
    refusedName: undefined,
    blank: true,
  });
  void forgetBackup(key);
  invalidateResources();
}
