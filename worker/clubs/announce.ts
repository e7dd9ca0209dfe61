import type { Env } from '../env';
import { logFault } from '../log';
import type { Club } from './club';
import type { Change } from './news';

export const clubObject = (env: Env, club: string): Club =>
  env.CLUB.getByName(club) as unknown as Club;

/** Has a club's open pages told of what is now in D1. If it fails, they only hear of it later. */
export async function announce(env: Env, club: string, change: Change = {}): Promise<void> {
  try {
    await clubObject(env, club).changed(club, change);
  } catch (cause) {
    logFault('unavailable', { part: 'club', cause: String(cause) });
  }
}
