import { deal, Refusal, type Dealer, type DealRequest } from '../src/lib/engine/deal';
import type { Replay, Rules } from '../src/lib/engine/rules';
import { findRules, rulebook, rulesFor, type RulebookEntry } from '../src/lib/games/rulebook';
import { ApiError } from './api-error';
import { newSeed } from './random';

/** A setup, and the version of the rules that plays it. */
export interface Deal {
  version: number;
  setup: unknown;
}

export function requireGame(id: string): RulebookEntry {
  const game = findRules(id.trim().toLowerCase());
  if (game) return game;
  const known = rulebook.map(({ about }) => about.id).join(', ');
  throw new ApiError('unknown_game', `There is no such game. The games are: ${known}.`);
}

export function rulesOf(run: Pick<Replay, 'game' | 'version' | 'setup'>): Rules {
  return rulesFor(requireGame(run.game), run);
}

/** The API has one error code for all of a dealer's refusals. */
export function unlessRefused<Value>(value: Value | Refusal): Value {
  if (value instanceof Refusal) throw new ApiError('invalid_options', value.message);
  return value;
}

/** Deals a setup from a fresh seed. */
export function dealSetup(dealer: Dealer | undefined, asked: Omit<DealRequest, 'seed'>): unknown {
  return unlessRefused(deal({ seed: newSeed(), ...asked }, dealer)).setup;
}
