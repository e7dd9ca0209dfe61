// A dealer makes the setup that a new run starts from. Only the server deals a ranked run's.
import { z } from 'zod';
import type { SeedSetup } from '../../src/lib/engine/random';
import type { Rules } from '../../src/lib/engine/rules';
import { ApiError } from '../api-error';
import { newSeed } from '../random';
import type { DailyEdition } from './daily-edition';
import { dailyWordEdition, dealWord } from './hangman';

/** Refuses options that it does not know with `invalid_options`. */
export type Dealer = (options: unknown) => unknown;

/** By game id. Only a game whose setup is more than a seed needs an entry. */
const dealers = new Map<string, Dealer>([['hangman', dealWord]]);

const NoOptions = z.strictObject({}).nullish();

function dealSeed(options: unknown): SeedSetup {
  if (!NoOptions.safeParse(options).success) {
    throw new ApiError('invalid_options', 'A ranked run of this game takes no options.');
  }
  return { seed: newSeed() };
}

/** A setup, and the version of the rules that plays it. */
export interface Deal {
  version: number;
  setup: unknown;
}

export function deal({ id, version }: Rules, options: unknown): Deal {
  return { version, setup: (dealers.get(id) ?? dealSeed)(options) };
}

/** By game id. Only a game whose daily takes options needs an entry. */
const dailyEditions = new Map([['hangman', dailyWordEdition]]);

/** The edition that a daily's options ask for, or undefined for the usual one. */
export function dailyEditionOf({ id }: Rules, options: unknown): DailyEdition | undefined {
  if (Object.keys(options ?? {}).length === 0) return undefined;
  const editionOf = dailyEditions.get(id);
  if (editionOf) return editionOf(options);
  const message = 'A daily is the same for everybody, so it takes no options.';
  throw new ApiError('invalid_options', message);
}
