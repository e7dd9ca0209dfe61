import { TICKS_PER_SECOND } from '../../../engine/time';
import { DIRECTIONS } from './directions';
import { GROUND, KID_TOP, KID_WIDTH, LAUNCHER, type Scoop } from './state';
import type { Tuning } from './tuning';

export function newScoop({ scoopSpeed }: Tuning, aim: number, serial: number): Scoop {
  const { x, y } = DIRECTIONS[aim]!;
  const pxPerTick = scoopSpeed / TICKS_PER_SECOND;
  return { x: LAUNCHER.x, y: LAUNCHER.y, vx: x * pxPerTick, vy: y * pxPerTick, serial };
}

/** The downward speed that a scoop gains in a tick. */
export const gravityPerTick = ({ gravity }: Tuning): number =>
  gravity / (TICKS_PER_SECOND * TICKS_PER_SECOND);

/** One tick of flight. Moving at the tick's mean speed keeps the scoop on the true parabola. */
export function fly(scoop: Scoop, gain: number): void {
  scoop.x += scoop.vx;
  scoop.y += scoop.vy + gain / 2;
  scoop.vy += gain;
}

/** Where a scoop is on each tick of its flight, if it meets nobody. */
export function pathOf(tuning: Tuning, aim: number): Scoop[] {
  const scoop = newScoop(tuning, aim, 0);
  const path = [];
  while (scoop.y <= GROUND) {
    fly(scoop, gravityPerTick(tuning));
    path.push({ ...scoop });
  }
  return path;
}

/**
 * How far along its move from (`fromX`, `fromY`) a scoop first touches the box of a kid at `kidX`,
 * from 0 to 1. Infinity if it does not. The move must overlap the box on both axes.
 */
export function contact(fromX: number, fromY: number, to: Scoop, kidX: number): number {
  const across = stretchWithin(fromX, to.x, kidX, kidX + KID_WIDTH);
  const down = stretchWithin(fromY, to.y, KID_TOP, GROUND);
  const enters = Math.max(0, across[0], down[0]);
  return enters <= Math.min(across[1], down[1]) ? enters : Infinity;
}

/** The fractions of a move at which it enters and leaves a range that it is known to touch. */
function stretchWithin(from: number, to: number, low: number, high: number): [number, number] {
  if (from === to) return [0, 1];
  const atLow = (low - from) / (to - from);
  const atHigh = (high - from) / (to - from);
  return from < to ? [atLow, atHigh] : [atHigh, atLow];
}
