import { advance, begin } from '../../src/lib/engine/advance';
import type { Input } from '../../src/lib/engine/log';
import { nextWord, seedRandom, type Random } from '../../src/lib/engine/random';
import type { Replay, Rules } from '../../src/lib/engine/rules';
import { MS_PER_TICK } from '../../src/lib/engine/time';

export interface Skill {
  /** The median. */
  reactionMs: number;
  /** The standard deviation of the reactions, as a share of their mean. Without it all are alike. */
  spread?: number;
  /** The share of decisions that go wrong, from 0 to 1. */
  errorRate: number;
}

/** The expert is as quick as the quickest of 121 people at a choice of two keys. */
export const SKILLS = {
  slow: { reactionMs: 900, spread: 0.35, errorRate: 0.15 },
  novice: { reactionMs: 700, spread: 0.3, errorRate: 0.1 },
  fair: { reactionMs: 450, spread: 0.25, errorRate: 0.05 },
  expert: { reactionMs: 340, spread: 0.18, errorRate: 0.02 },
  perfect: { reactionMs: 0, errorRate: 0 },
} satisfies Record<string, Skill>;

/** Gives the actions of the next tick. It sees the state, and never changes it. */
export type Player<State> = (state: State, tick: number) => number[];

/** One game's players. Each is made anew for a run, with a generator of its own. */
export interface Bots<State> {
  /** Where a setup is more than a seed. */
  setupOf?(seed: string): unknown;
  skilled(skill: Skill, random: Random): Player<State>;
  /** Ways to play without looking, by name. */
  mindless: Record<string, (random: Random) => Player<State>>;
}

/** The median reaction. */
export const reactionTicks = ({ reactionMs }: Skill) => Math.round(reactionMs / MS_PER_TICK);

export const chance = (random: Random, odds: number) => nextWord(random) < odds * 2 ** 32;

/** Evenly between 0 and 1, and never either. */
export const fraction = (random: Random) => (nextWord(random) + 0.5) / 2 ** 32;

/** Normally distributed, with a mean of 0 and a standard deviation of 1. */
export const normal = (random: Random) =>
  Math.sqrt(-2 * Math.log(fraction(random))) * Math.cos(2 * Math.PI * fraction(random));

/** One reaction, in ticks. Half of the median is fixed and the rest is log-normal, so it is skewed. */
export function drawReaction(skill: Skill, random: Random): number {
  const { reactionMs, spread } = skill;
  if (!spread) return reactionTicks(skill);
  // The variance that gives this spread has no closed form, but a few rounds settle on it.
  let variance = 0;
  for (let round = 0; round < 5; round++) {
    variance = Math.log(1 + (spread * (1 + Math.exp(-variance / 2))) ** 2);
  }
  const ms = (reactionMs / 2) * (1 + Math.exp(Math.sqrt(variance) * normal(random)));
  return Math.round(ms / MS_PER_TICK);
}

/** The `index`-th of a fixed series of well-mixed seeds. */
export function nthSeed(index: number): string {
  const random: Random = [index + 1, 0x243f6a88, 0x13198a2e, 0x03707344, 0];
  const words = Array.from({ length: 20 }, () => nextWord(random).toString(16).padStart(8, '0'));
  return words.slice(-4).join('');
}

/** The generator for the player of the `index`-th seed, apart from the game's own. */
export const playerRandom = (index: number) => seedRandom(nthSeed(-2 - index));

/** Plays a run to its end. */
export function playRun<Setup, State>(
  rules: Rules<Setup, State, unknown, unknown>,
  setup: Setup,
  player: Player<State>,
) {
  const end = begin(rules, setup);
  const inputs: Input[] = [];
  while (!end.ending) {
    const written = player(end.state, end.tick).map((action): Input => [end.tick, action]);
    inputs.push(...written);
    advance(rules, end, written, end.tick + 1);
  }
  const { id: game, version } = rules;
  const score = rules.score(end.state);
  const replay: Replay<Setup> = { format: 1, game, version, setup, inputs, ticks: end.tick, score };
  return { end, replay };
}
