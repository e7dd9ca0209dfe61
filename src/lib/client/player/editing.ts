// Adding, renaming and removing players. What can be refused resolves to the reason, for the player.
import { MAX_NAME_GRAPHEMES } from '../../protocol/limits';
import { cleanName, foldName, isTooLong, UNNAMED } from '../../protocol/names';
import { randomHex } from '../device/random';
import { forgetRun, savedRuns } from '../run/saved';
import { isFinal, REFEREE_TIMEOUT_MS, send } from '../server/api';
import { invalidateResources } from '../server/resource.svelte';
import { backUpPlayers, forgetBackup } from './backup';
import { forgetBests } from './bests.svelte';
import {
  adoptName,
  findPlayer,
  knownName,
  markActive,
  renameRequest,
  roster,
  saveRoster,
  sendName,
  switchPlayer,
  type Player,
} from './players.svelte';

/** Empty for a name with nothing to see. */
function readName(typed: string): string {
  const name = cleanName(typed);
  return name === UNNAMED ? '' : name;
}

const playerCalled = (name: string): Player | undefined =>
  roster.players.find((player) => name && foldName(knownName(player)) === foldName(name));

export const lengthProblem = (typed: string): string | undefined =>
  isTooLong(typed)
    ? `That is too long. A name has up to ${MAX_NAME_GRAPHEMES} characters.`
    : undefined;

function localProblem(key: string, typed: string): string | undefined {
  const twin = playerCalled(readName(typed));
  if (twin && twin.key !== key)
    return 'Somebody on this device has that name. Switch to them, or choose another.';
  return lengthProblem(typed);
}

/** Renames at once on this device, and tells the server when it can. For a page that is closing. */
export function renameLater(key: string, typed: string): void {
  const player = findPlayer(key);
  if (!player) return;
  const name = readName(typed);
  if (localProblem(key, typed)) player.refusedName = typed.trim();
  else Object.assign(player, { name, nameUnsent: true, refusedName: undefined, blank: false });
  saveRoster();
  if (player.nameUnsent) void sendName(key);
}

/** Asks the server first, so that a refused name changes nothing. `onAccepted` runs before it is set. */
export async function rename(
  key: string,
  typed: string,
  onAccepted?: () => void,
): Promise<string | undefined> {
  const problem = localProblem(key, typed);
  if (problem) return problem;
  const reply = await send(renameRequest(key, readName(typed)), REFEREE_TIMEOUT_MS).catch(
    (error: unknown) => (isFinal(error) ? 'refused' : 'unanswered'),
  );
  if (reply === 'refused') return 'That name cannot be shown here. Choose another.';
  onAccepted?.();
  if (reply === 'unanswered') return void renameLater(key, typed);
  delete findPlayer(key)?.refusedName;
  adoptName(key, reply);
  markActive(key);
  void backUpPlayers();
  invalidateResources();
}

/** Switches to the player of that name, who is new unless this device has them already. */
export async function addPlayer(typed: string): Promise<string | undefined> {
  const name = readName(typed);
  if (!name) return 'Type a name for the new player.';
  const known = !isTooLong(typed) && playerCalled(name);
  if (known) return void switchPlayer(known.key);
  const key = randomHex();
  return rename(key, typed, () => switchPlayer(key));
}

/** Takes a player off this device. Their scores stay on the server, and finished runs still go there. */
export function removePlayer(key: string): void {
  for (const run of savedRuns())
    if (run.playerKey === key && run.endedAt === null) forgetRun(run.id);
  forgetBests(key);
  roster.players = roster.players.filter((player) => player.key !== key);
  switchPlayer(
    key === roster.currentKey ? (roster.players[0]?.key ?? randomHex()) : roster.currentKey,
  );
  void forgetBackup(key);
}

/** True the first time that it is asked of a player. */
export function shouldOfferCode(key: string): boolean {
  const player = findPlayer(key);
  if (!player || player.codeOffered) return false;
  player.codeOffered = true;
  saveRoster();
  return true;
}
