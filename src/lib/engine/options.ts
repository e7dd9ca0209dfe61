import type { Dealer } from './deal';
import { isSeedSetup, type SeedSetup } from './random';

/** A setup that may begin past level 1. A ranked run's never does. */
export interface LevelSetup extends SeedSetup {
  level?: number;
}

export function isLevelSetup(setup: unknown, highest: number): setup is LevelSetup {
  if (!isSeedSetup(setup)) return false;
  const { level = 1 }: LevelSetup = setup;
  return Number.isInteger(level) && level >= 1 && level <= highest;
}

/** The dealer of a game whose options are the fields of its setup that have these `names`. */
export function optionsDealer<Setup>(
  accepts: (setup: unknown) => setup is Setup,
  names: readonly string[],
): Dealer<Setup> {
  return (seed, options) => {
    const chosen = options ?? {};
    if (typeof chosen !== 'object' || Array.isArray(chosen)) return undefined;
    const setup = { seed, ...chosen };
    return Object.keys(chosen).every((name) => names.includes(name)) && accepts(setup)
      ? setup
      : undefined;
  };
}
