import type { Env } from '../env';
import { logFault } from '../log';
import { readMemberships } from '../store/clubs';
import type { Club } from './club';
import type { Change } from './news';

export const clubObject = (env: Env, club: string): Club =>
  env.CLUB.getByName(club) as unknown as Club;

/** The request still succeeds: pages only hear of the change later. */
const logFailure = (cause: unknown): void =>
  logFault('unavailable', { part: 'club', cause: String(cause) });

/** Tells a club's open pages that something has changed in D1. */
export async function announce(env: Env, club: string, change: Change = {}): Promise<void> {
  try {
    await clubObject(env, club).changed(club, change);
  } catch (cause) {
    logFailure(cause);
  }
}

/** A round that has stopped may drop off the club's list, so its own news follows the club's. */
export async function announceStop(env: Env, club: string, round: string): Promise<void> {
  await announce(env, club, { urgent: true });
  await announce(env, club, { round });
}

/** Tells the player's clubs that count dailies. */
export async function announceDaily(env: Env, playerId: string): Promise<void> {
  try {
    const clubs = (await readMemberships(env.DB, playerId)).filter(({ club }) => club.dailies);
    await Promise.all(clubs.map(({ club }) => clubObject(env, club.id).dailyFinished()));
  } catch (cause) {
    logFailure(cause);
  }
}
