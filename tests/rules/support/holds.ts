import { advance, begin } from '$lib/engine/advance';
import { NO_EVIDENCE } from '$lib/engine/scrutiny';
import { findRules, rulebook } from '$lib/games/rulebook';
import { nthSeed, playerRandom } from '../../bots/bot';
import { BOTS, setupFor } from '../../bots/every-game';

/** As quick and as steady as any person measured, and both at once. */
export const STEADIEST = { reactionMs: 300, spread: 0.14, errorRate: 0.02 };

/**
 * Plays the `index`-th seed under scrutiny. `hold` is the reason to hold the run, if any. A run that
 * reaches a silver medal has `silver`, with the `hold` that it would have had by stopping there.
 */
export function judge(game, player, index = 0) {
  const { about, rules, scrutiny } = findRules(game);
  const run = begin(rules, setupFor(game, nthSeed(index)));
  const evidence = { ...NO_EVIDENCE };
  const witness = (event) => scrutiny.witness?.(evidence, event, run.state, run.tick);
  const verdict = () => ({ hold: scrutiny.inhuman(evidence, run.state) });
  let silver;
  while (!run.ending) {
    const inputs = player(run.state, run.tick).map((action) => [run.tick, action]);
    advance(rules, run, inputs, run.tick + 1, witness);
    if (!silver && rules.score(run.state) >= about.medals?.[1]) silver = verdict();
  }
  return { ...verdict(), silver, evidence };
}

export const holdOf = (game, player, index = 0) => judge(game, player, index).hold;

/** Judges a new player on each of `count` seeds. */
export const judgeSeeds = (game, createPlayer, count, first = 0) =>
  Array.from({ length: count }, (_, offset) => first + offset).map((index) => ({
    index,
    ...judge(game, createPlayer(playerRandom(index)), index),
  }));

export const bot = (game, skill, index = 0) => BOTS[game].skilled(skill, playerRandom(index));

export const heldSeeds = (game, skill, seeds) =>
  [...Array(seeds).keys()].filter((index) => holdOf(game, bot(game, skill, index), index));

/** The ids of the games that check for inhuman play. */
export const checkedGames = rulebook
  .filter(({ scrutiny }) => scrutiny)
  .map(({ about }) => about.id);
