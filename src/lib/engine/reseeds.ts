// A browser knows its run's seed, and so could play ahead during a pause. So whatever the player
// has not yet seen is dealt again when play goes on, from a fresh seed that the setup records.
import { drawsOf, followReseeds, type Reseed, type SeedSetup } from './random';
import type { Rules } from './rules';
import { TICKS_PER_SECOND } from './time';

const FREE_PAUSES = 3;
const TICKS_PER_EXTRA_PAUSE = 2 * 60 * TICKS_PER_SECOND;

/** The most pauses that a run of this length can have, and keep its seal. */
export const allowedPauses = (ticks: number): number =>
  FREE_PAUSES + Math.floor(ticks / TICKS_PER_EXTRA_PAUSE);

export const reseedsOf = (setup: unknown): Reseed[] =>
  (setup as Partial<SeedSetup> | null)?.reseeds ?? [];

/** The names of a setup's fields as it was first dealt. */
export const dealtFieldsOf = (setup: unknown): string[] =>
  Object.keys(setup ?? {})
    .filter((name) => name !== 'reseeds')
    .sort();

/** Older versions of a game's rules may have drawn things before they showed them. */
export const canReseed = (rules: Rules, version: number): boolean =>
  rules.clock === 'pausable' && !!rules.random && version === rules.version;

/** Has `state` draw from `seed` from now on, and returns the setup that records this. */
export function reseed(rules: Rules, setup: unknown, state: unknown, seed: string): unknown {
  const reseeds = [...reseedsOf(setup), [drawsOf(rules.random!(state)), seed]];
  const reseeded = { ...(setup as SeedSetup), reseeds };
  followSetup(rules, reseeded, state);
  return reseeded;
}

/** Makes a game's state follow its setup's fresh seeds. */
export function followSetup(rules: Rules, setup: unknown, state: unknown): void {
  if (rules.random) followReseeds(rules.random(state), reseedsOf(setup));
}
