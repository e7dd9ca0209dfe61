import type { Random } from '../../../engine/random';
import type { Tuning } from './tuning';
import type { Line, Well } from './well';

export const LEFT = 1;
export const RIGHT = 2;
export const DROP = 3;

export interface Block {
  colour: number;
  column: number;
  row: number;
}

export interface Falling {
  name: 'falling';
  block: Block;
  /** Grows by the speed each tick; a row costs `rowTicks`, and the remainder carries over. */
  charge: number;
}

/** The lines have been scored, and stay in the well until the time is up. */
export interface Clearing {
  name: 'clearing';
  ticksLeft: number;
  /** 1 for the lines that the block made, 2 for those formed when they were cleared, and so on. */
  chain: number;
  lines: Line[];
}

/** The well is already settled; `fallen` says how far each cell's block came. */
export interface Settling {
  name: 'settling';
  ticksLeft: number;
  chain: number;
  fallen: number[];
}

export type Phase = Falling | Clearing | Settling | { name: 'over' };

export interface State {
  tuning: Tuning;
  random: Random;
  well: Well;
  phase: Phase;
  nextColour: number;
  /** Lines removed so far, which is the score. */
  lines: number;
  /** Missing from a state that a referee stored before runs could begin past level 1. */
  firstLevel?: number;
  /** Presses that wait their turn, oldest first. */
  queue: number[];
  /** Ticks until another action may apply. */
  cooldownTicks: number;
}

export type Event =
  | { type: 'spawn' }
  | { type: 'slide'; column: number; direction: number }
  | { type: 'bump'; direction: number }
  | { type: 'lock'; block: Block; droppedRows: number }
  | { type: 'match'; lines: Line[]; chain: number }
  | { type: 'clear'; lines: Line[]; chain: number }
  | { type: 'settle'; cells: number[] }
  | { type: 'over' };

export type Emit = (event: Event) => void;

export const levelOf = (state: State): number => state.lines + (state.firstLevel ?? 1);

/** What a falling block's charge gains in a tick. */
export const speedOf = (state: State): number => levelOf(state) + state.tuning.levelBias;
