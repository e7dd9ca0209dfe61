import type { SeedSetup } from '../../../engine/random';
import type { Maze, Way } from './grid';
import type { Tuning } from './tuning';

export const MIN_SIDE = 6;
export const MAX_SIDE = 99;

export interface Sides {
  width: number;
  height: number;
}

/** The race is a seed alone. With a width and a height it is free play. */
export type Setup = SeedSetup & Partial<Sides>;

export interface State {
  tuning: Tuning;
  maze: Maze;
  free: boolean;
  phase: 'countdown' | 'walking' | 'home' | 'late';
  /** The time taken. It is negative during the countdown. */
  clockTicks: number;
  /** Where the walker stands, or is stepping to. */
  tile: number;
  /** The trail of tiles from the start to the walker. Backtracking shortens it. */
  thread: number[];
  /** Where the last step came from, and the clock when it began. */
  from: number;
  steppedAt: number;
  heading: Way;
  steps: number;
}

export type Event =
  | { type: 'count' | 'go' | 'home' | 'late' }
  | { type: 'step'; steps: number; back: boolean }
  | { type: 'bump'; way: Way };

export const isSide = (side: unknown): side is number =>
  Number.isInteger(side) && (side as number) >= MIN_SIDE && (side as number) <= MAX_SIDE;

/** How long ago the last step was completed. It is negative in mid-stride. */
export const restTicks = ({ clockTicks, steppedAt, tuning }: State): number =>
  clockTicks - steppedAt - tuning.strideTicks;
