// A card's seat is held by a guest: a player whom this device makes for one sitting. So no two pupils
// share a key, and the device's own players and their scores have nothing to do with the card.
import { DAY_MS } from '../../protocol/calendar';
import type { FoundCode } from '../../protocol/club-schemas';
import { now } from '../device/clock';
import { randomHex } from '../device/random';
import { forget } from '../device/storage';
import { backUpPlayers } from '../player/backup';
import { forgetBests } from '../player/bests.svelte';
import {
  findPlayer,
  roster,
  saveRoster,
  switchPlayer,
  type Player,
} from '../player/players.svelte';
import { roundOf } from '../run/request';
import { isStudy } from '../run/run';
import { forgetRun, savedRuns } from '../run/saved';
import { errorCodeOf, isFinal, REFEREE_TIMEOUT_MS, route, send, withRetries } from '../server/api';
import { isSettled, markSeen, startUploader, uploadStatusOf } from '../server/outbox.svelte';

/** How long a run that a pupil has left unfinished waits on this device for their return. */
const KEEP_RUN_MS = 30 * DAY_MS;

/** The code in a link to a seat, which may be empty. Null in any other text. */
export const seatInLink = (text: string): string | null => /#seat=([^&]*)/.exec(text)?.[1] ?? null;

/** With `club`, what was typed must be the code of a seat. */
export function lookUpCode(typed: string, club?: string): Promise<FoundCode> {
  const body = { code: seatInLink(typed) ?? typed, club };
  return send(route('POST /codes', { key: roster.currentKey, body }));
}

/** The player who founds a club or joins one by name. It is never a guest, who would take it along. */
export function ownKey(): string {
  const current = findPlayer(roster.currentKey);
  if (!current?.guest) return roster.currentKey;
  const own = findPlayer(current.guest.before) ?? roster.players.find(({ guest }) => !guest);
  return own?.key ?? randomHex();
}

/** Makes a guest one of the device's own players. */
export function keepGuest(player: Player): void {
  delete player.guest;
  saveRoster();
  void backUpPlayers();
}

/** Resolves once the key has no seat in the club. It rejects if the seat has no card. */
async function emptySeat(key: string, code: string, timeoutMs?: number): Promise<void> {
  const request = route('DELETE /clubs/{code}/seat', { key, params: { code } });
  await send(request, timeoutMs).catch((error: unknown) => {
    if (!['forbidden', 'not_found'].includes(errorCodeOf(error))) throw error;
  });
}

/** Sends what `key` has played in rounds, so that it goes on elsewhere, and clears what nobody will see. */
function tidyRuns(key: string): void {
  for (const run of savedRuns()) {
    if (findPlayer(run.playerKey) && run.playerKey !== key) continue;
    if (run.endedAt !== null) {
      if (isSettled(uploadStatusOf(run))) markSeen(run);
    } else if (!roundOf(run.request)) {
      if (!findPlayer(run.playerKey) || isStudy(run)) forgetRun(run.id);
    } else if (run.playerKey === key) startUploader(run).flush();
    else if (now() - run.startedAt > KEEP_RUN_MS) forgetRun(run.id);
  }
}

const forgetStudy = (member: string): void => forget(`study.${member}`);

/** It works with no network: without its key, the device has no way back to the seat. */
async function dismissGuest(player: Player): Promise<void> {
  const { key, guest } = player;
  const { club, member } = guest!;
  // One who has taken a name for the boards has scores to keep, so only the server can part them.
  let isKept = !!player.name;
  try {
    await emptySeat(key, club, isKept ? undefined : REFEREE_TIMEOUT_MS);
  } catch (error) {
    // They have been made a host, and this key is their only way in.
    if (isFinal(error)) isKept = true;
    else if (isKept) throw error;
    else withRetries((timeoutMs) => emptySeat(key, club, timeoutMs)).catch(console.warn);
  }
  if (key === roster.currentKey) switchPlayer(ownKey());
  const kept = isKept && findPlayer(key);
  if (kept) keepGuest(kept);
  else {
    roster.players = roster.players.filter((other) => other.key !== key);
    saveRoster();
    forgetBests(key);
  }
  forgetStudy(member);
  tidyRuns(key);
}

/** A device holds one card at a time, so whoever forgot to say that they were done is done. */
export async function dismissGuests(): Promise<void> {
  for (const player of roster.players.filter(({ guest }) => guest)) await dismissGuest(player);
}

/** Takes the seat of a card that `lookUpCode` has found. */
export async function takeCardSeat(typed: string, { code, seat, you }: FoundCode): Promise<void> {
  if (seat?.isYours) return;
  // A player of the device's own gives up their seat too, if a card can bring it back.
  if (you && !you.host && !findPlayer(roster.currentKey)?.guest) {
    await leaveSeat(roster.currentKey, code, you.id).catch((error: unknown) => {
      if (errorCodeOf(error) !== 'no_card') throw error;
    });
  }
  await dismissGuests();
  const [key, body] = [randomHex(), { seat: seatInLink(typed) ?? typed }];
  const { id, name } = await send(
    route('POST /clubs/{code}/members', { key, params: { code }, body }),
  );
  const guest = { club: code, member: id, name, before: roster.currentKey };
  roster.players.push({ key, name: '', nameUnsent: false, guest });
  switchPlayer(key);
}

/** Takes a seat that has a card off this device. A player of the device's own stays, with their scores. */
export async function leaveSeat(key: string, code: string, member: string): Promise<void> {
  const player = findPlayer(key);
  if (player?.guest) return dismissGuest(player);
  await emptySeat(key, code);
  forgetStudy(member);
  tidyRuns(key);
}
