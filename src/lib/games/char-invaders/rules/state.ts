import { ALPHABETS, type Alphabet } from '../../../engine/alphabets';
import type { Random } from '../../../engine/random';
import { TICKS_PER_SECOND } from '../../../engine/time';
import type { Bonus, Tuning } from './tuning';

export const lettersOf = (alphabet: Alphabet = 'en'): number[] =>
  [...ALPHABETS[alphabet]].map((letter) => letter.charCodeAt(0));

export const WIDTH = 580;
export const METEOR = { width: 35, height: 54 };
export const CANNON_XS: readonly number[] = [97, 290, 483];

/** Depth is in sixtieths of a px, so that a tick adds exactly the speed in px a second. */
export const DEPTH_PER_PX = TICKS_PER_SECOND;
export const LANDING_DEPTH = 286 * DEPTH_PER_PX;

export interface Meteor {
  letter: number;
  /** Its left edge. */
  x: number;
  depth: number;
  bonus: Bonus | null;
}

export interface State {
  tuning: Tuning;
  language?: Alphabet;
  random: Random;
  /** For second tries at a place, whose number depends on the play. Version 1 takes them from `random`. */
  spare?: Random;
  /** In a drill: the time left, and the letters that come again whenever they run out. */
  drill?: { ticksLeft: number; letters: number[] };
  score: number;
  level: number;
  levelTicks: number;
  hitValue: number;
  /** The level's own gap and speed, which slowed time overrides. */
  gapMs: number;
  speed: number;
  /** The time since the last spawn, in sixtieths of a ms. */
  charge: number;
  /** The letters of this level that have yet to appear. */
  waiting: number[];
  /** The oldest first. */
  meteors: Meteor[];
  /** Whether each cannon stands, from the left. */
  standing: boolean[];
  jamTicks: number;
  slowTicks: number;
  outcome: 'won' | 'lost' | null;
}

export type Event =
  | { type: 'spawn'; bonus: Bonus | null }
  | { type: 'hit'; meteor: Meteor; cannon: number; points: number; swept: Meteor[] }
  | { type: 'miss'; letter: number; cost: number }
  | { type: 'blocked' }
  | { type: 'land'; meteor: Meteor; cannon: number }
  | { type: 'level' | 'won' | 'lost' };

export type Emit = (event: Event) => void;

export const middleOf = (meteor: Meteor): number => meteor.x + METEOR.width / 2;

export const speedOf = (state: State): number =>
  state.slowTicks > 0 ? state.tuning.slow.speed : state.speed;

/** The standing cannon that is horizontally nearest; of two as near, the left one. */
export function nearestCannon({ standing }: State, meteor: Meteor): number {
  const distances = CANNON_XS.map((x, cannon) =>
    standing[cannon] ? Math.abs(x - middleOf(meteor)) : Infinity,
  );
  return distances.indexOf(Math.min(...distances));
}
