import type { Random } from '../../../engine/random';
import type { Kind, Tuning } from './tuning';

export const FIELD = { width: 698, height: 413 };
export const LAUNCHER = { x: 580, y: 350 };
export const KID_WIDTH = 32;
export const KID_TOP = 300;
export const GROUND = 354;
/** A kid whose `x` passes this has reached the truck. */
export const FINISH_X = 520;

export interface Kid {
  kind: Kind;
  /** The left edge of the kid's box. */
  x: number;
  pxPerTick: number;
  /** The scoops still wanted. */
  wants: number;
  /** Picks skin, hair and clothes. No rule reads it. */
  look: number;
}

/** A kid who has yet to be drawn: of a known kind on the opening levels, and later of any. */
export type UndrawnKid = Kind | 'any';

export interface Scoop {
  x: number;
  y: number;
  /** In px a tick. */
  vx: number;
  vy: number;
  /** How many scoops were fired before this one. */
  serial: number;
}

export type Phase = 'serving' | 'cleared' | 'driving' | 'over';

export interface State {
  tuning: Tuning;
  random: Random;
  phase: Phase;
  /** Ticks played in this phase. */
  phaseTicks: number;
  level: number;
  /** The kids of this level who have yet to enter. Before version 3 they were drawn at once. */
  waiting: (Kid | UndrawnKid)[];
  kids: Kid[];
  scoops: Scoop[];
  served: number;
  fired: number;
  lastAim: number;
  /** Ticks until the launcher is loaded. */
  reloadTicks: number;
  spills: number;
  /** How long the launcher has stood loaded since its last shot or wipe. */
  restTicks: number;
}

export type Event =
  | { type: 'enter'; kind: Kind }
  | { type: 'fire'; aim: number; spills: number }
  | { type: 'hit'; kid: Kid; scoop: Scoop }
  | { type: 'spill'; scoop: Scoop }
  | { type: 'wipe'; spills: number }
  | { type: Phase };

export type Emit = (event: Event) => void;

export const kidsLeft = (state: State): number => state.waiting.length + state.kids.length;

/** Whether a press would leave the next-level screen. */
export const awaitsPress = ({ phase, phaseTicks, tuning }: State): boolean =>
  phase === 'cleared' && phaseTicks >= tuning.cheerTicks;
