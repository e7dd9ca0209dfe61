import { advance, begin } from '$lib/engine/advance';
import { NO_EVIDENCE } from '$lib/engine/scrutiny';
import { findRules, rulebook } from '$lib/games/rulebook';
import { nthSeed, playerRandom } from '../../bots/bot';
import { BOTS, setupFor } from '../../bots/every-game';

/** Plays the `index`-th seed under scrutiny, and returns the reason to hold the run, if any. */
export function holdOf(game, player, index = 0) {
  const { rules, scrutiny } = findRules(game);
  const run = begin(rules, setupFor(game, nthSeed(index)));
  const evidence = { ...NO_EVIDENCE };
  const witness = (event) => scrutiny.witness?.(evidence, event, run.state, run.tick);
  while (!run.ending) {
    const inputs = player(run.state, run.tick).map((action) => [run.tick, action]);
    advance(rules, run, inputs, run.tick + 1, witness);
  }
  return scrutiny.inhuman(evidence, run.state);
}

export const bot = (game, skill, index = 0) => BOTS[game].skilled(skill, playerRandom(index));

export const heldSeeds = (game, skill, seeds) =>
  [...Array(seeds).keys()].filter((index) => holdOf(game, bot(game, skill, index), index));

/** The ids of the games that check for inhuman play. */
export const checkedGames = rulebook
  .filter(({ scrutiny }) => scrutiny)
  .map(({ about }) => about.id);
