import type { Input } from './log';
import type { Random } from './random';

/**
 * Who keeps a game's time.
 * - `pausable`: the browser ticks, and may pause.
 * - `running`: the browser ticks, and catches up what it missed.
 * - `referee`: the setup is secret, and the referee stamps each move with its own clock.
 * - `turns`: exactly one input a tick; time is not judged.
 */
export type Clock = 'pausable' | 'running' | 'referee' | 'turns';

/** One game's pure simulation. `State` is plain data that survives `structuredClone`. */
export interface Rules<Setup = unknown, State = unknown, Event = unknown, View = State> {
  id: string;
  /**
   * Raised by any change that alters how a replay ends. Every earlier version keeps playing: here,
   * by the `version` that `start` is given, or else in the game's `oldRules`.
   */
  version: number;
  clock: Clock;
  /** Whether a value from outside, such as a replay file, is a setup that `start` can play. */
  accepts(setup: unknown): setup is Setup;
  start(setup: Setup, version: number): State;
  /** A known action that cannot apply just now does nothing. Never asked about quitting. */
  knows(action: number): boolean;
  step(state: State, actions: readonly number[], emit: (event: Event) => void): void;
  /** A safe integer; higher is better. */
  score(state: State): number;
  over(state: State): boolean;
  /** What a player may see of a secret game. A quit leaves no mark on the state, hence `ended`. */
  view?(state: State, ended: boolean): View;
  /**
   * The generator of a `pausable` game that draws each thing when it is first shown, and not before.
   * It is then given a fresh seed after a pause. Without this, a pause costs a run its seal.
   */
  random?(state: State): Random;
  /** Whether this is free play, which has no time limit. A referee never deals such a setup. */
  untimed?(state: State): boolean;
  /**
   * Whether a game on the `referee` clock waits for the player. No tick then passes until the next
   * action, however long that takes. A round's time limit goes on. Rules that have this are not ended
   * after half an hour, so with no actions they must come to wait or to end.
   */
  waits?(state: State): boolean;
}

/** Everything needed to play a finished run again. This is also the replay file. */
export interface Replay<Setup = unknown> {
  format: 1;
  game: string;
  version: number;
  setup: Setup;
  inputs: Input[];
  ticks: number;
  score: number;
}

/** A game's current rules, and the code that it has kept to play older versions. */
export interface RulesVersions {
  rules: Rules;
  /** Oldest first. Each plays its own `version`, and those back to the one before it in the list. */
  oldRules?: readonly Rules[];
}

/** The one place that decides which code plays a version: for the referee, the viewer and `verify`. */
export function rulesForVersion({ rules, oldRules }: RulesVersions, version: number): Rules {
  return oldRules?.find((old) => version <= old.version) ?? rules;
}
