/** A wait that doubles with each try, up to a limit. */
export interface Backoff {
  firstMs: number;
  longestMs: number;
}

/** From half of `ms` to all of it, so that pages which failed together do not come back together. */
export const withJitter = (ms: number): number => Math.round(ms * (1 - Math.random() / 2));

export const wait = (ms: number): Promise<undefined> =>
  new Promise((resolve) => setTimeout(resolve, ms));

/** Waits for as long as is due after `earlierWaits` of the same kind. */
export function backOff({ firstMs, longestMs }: Backoff, earlierWaits: number): Promise<void> {
  return wait(withJitter(Math.min(firstMs * 2 ** earlierWaits, longestMs)));
}
