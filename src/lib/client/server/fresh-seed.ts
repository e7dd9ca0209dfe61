import type { FreshSeed } from '../../protocol/schemas';
import { withRetries } from './api';
import { hurry } from './hurry';

/** The countdown hides most round trips. A slower one keeps the player waiting, up to this in all. */
const LONGEST_WAIT_MS = 7000;

/**
 * Asks for the seed that ends a pause, once the referee has heard of that. Resolves to undefined
 * if it is refused or takes too long, and then asks no more.
 */
export function askForSeed(
  pauseHeard: Promise<void>,
  resume: (timeoutMs: number) => Promise<FreshSeed>,
): Promise<string | undefined> {
  let isLate = false;
  const attempt = async (timeoutMs: number): Promise<string | undefined> =>
    isLate ? undefined : (await resume(timeoutMs)).seed;
  const answer = pauseHeard.then(() => withRetries((ms) => hurry(() => attempt(ms))));
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, LONGEST_WAIT_MS));
  return Promise.race([answer.catch(() => undefined), timeout]).finally(() => (isLate = true));
}
