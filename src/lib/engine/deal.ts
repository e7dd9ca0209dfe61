// To deal is to make the setup that a run starts from. Practice, ranked runs, dailies and rounds
// all call `deal`, each with one of the game's dealers.
import type { WordEntry } from './words';

export interface DealRequest {
  /** 32 hex digits: a dealer's only source of chance. */
  seed: string;
  /** What a player or a host chose. Nothing has checked it. */
  options?: unknown;
  /** A club's words. Only a game whose `about` has `takesWords` is given any. */
  words?: readonly WordEntry[];
}

/** Why a dealer made no setup. The message is for the API's caller. */
export class Refusal {
  constructor(
    readonly problem: 'invalid_options' | 'too_few_words',
    readonly message: string,
  ) {}
}

/** Undefined is short for a refusal of the options. */
export type Dealer<Setup = unknown> = (
  seed: string,
  options: unknown,
  words?: readonly WordEntry[],
) => Setup | Refusal | undefined;

/** Another setup for the same daily, such as its word in another alphabet. */
export interface DailyEdition {
  name: string;
  /** Options for the game's dealer, which give a setup that is worth as much as the usual one. */
  options: unknown;
}

/** Undefined options, null and `{}` all choose nothing. */
export const hasOptions = (options: unknown): boolean => JSON.stringify(options ?? {}) !== '{}';

const dealSeed: Dealer = (seed, options) =>
  hasOptions(options) ? new Refusal('invalid_options', 'This run takes no options.') : { seed };

/** With no dealer, the setup is the seed alone and there are no options. */
export function deal(
  { seed, options, words }: DealRequest,
  dealer: Dealer = dealSeed,
): { setup: unknown } | Refusal {
  const setup = dealer(seed, options, words);
  if (!setup) return new Refusal('invalid_options', 'This run does not take these options.');
  return setup instanceof Refusal ? setup : { setup };
}
