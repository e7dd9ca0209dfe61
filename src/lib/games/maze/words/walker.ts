// Where the hedgehog and the camera are, in the garden's units, at any moment of a run.
import { clamp01 } from '../../../kit/easing';
import type { Point } from '../../../kit/shapes';
import type { Pose } from '../draw/hedgehog';
import { placeBetween } from '../draw/layout';
import { PHASE_TICKS, type WordState } from '../rules/words';
import { routeToGate, tileOfFork, type Plan } from './plan';

const CLIMB_TILT = 0.6;
/** The camera looks at the average of the places this share of a route either side of the walker. */
const CAMERA_SPREADS = [-0.2, -0.1, 0, 0.1, 0.2];

export interface Walker {
  place: Point;
  pose: Pose;
  /** The middle of what is in sight. */
  focus: Point;
  /** The tiles of its present route that lie behind it. */
  passed: number[];
  /** From 0 at the start to 1 at home. */
  nearness: number;
}

const easeInOut = (progress: number): number => progress * progress * (3 - 2 * progress);

/** The route that the hedgehog is on, and how far along it, from 0 to 1. */
function legOf(plan: Plan, state: WordState, between: number): [route: number[], share: number] {
  const { phase, at } = state;
  if (phase === 'choosing' || phase === 'home') return [plan.routes[at]!, 1];
  const progress = clamp01((state.phaseTicks + between) / PHASE_TICKS[phase]);
  if (phase === 'walking') return [plan.routes[at]!, (progress + easeInOut(progress)) / 2];
  const route = routeToGate(tileOfFork(plan, at), state.choices[at]!);
  if (phase === 'returning') return [route, 1 - easeInOut(progress)];
  return [route, phase === 'straying' ? progress : 1];
}

/** With `steady`, for a player who wants little motion, the camera cuts from stop to stop. */
export function walkerOf(plan: Plan, state: WordState, between: number, steady: boolean): Walker {
  const { phase, at, forks } = state;
  const [route, share] = legOf(plan, state, between);
  const steps = route.length - 1;
  const stepAt = (part: number): number => Math.min(steps - 1, Math.floor(part * steps));
  const placeAt = (part: number): Point => {
    const step = stepAt(part);
    return placeBetween(plan.maze, route[step]!, route[step + 1]!, part * steps - step);
  };

  const spread = Math.sin(share * Math.PI);
  const looks = steady
    ? [placeAt(Math.round(share))]
    : CAMERA_SPREADS.map((offset) => placeAt(clamp01(share + offset * spread)));
  const mean = (axis: 'x' | 'y'): number =>
    looks.reduce((sum, look) => sum + look[axis], 0) / looks.length;

  const step = stepAt(share);
  const sense = phase === 'returning' ? -1 : 1;
  const strides = route.slice(1, step + 2).map((tile, index) => tile - route[index]!);
  const isSideways = (stride: number): boolean => Math.abs(stride) === 1;
  const isMoving = phase === 'walking' || phase === 'straying' || phase === 'returning';
  return {
    place: placeAt(share),
    pose: {
      facing: phase === 'choosing' ? 1 : sense * (strides.findLast(isSideways) ?? 1),
      tilt: isMoving && !isSideways(strides.at(-1)!) ? -sense * CLIMB_TILT : 0,
      gait: isMoving ? share * steps : null,
    },
    focus: { x: mean('x'), y: mean('y') },
    passed: route.slice(0, step + 1),
    nearness: at === 0 ? 0 : (at - (phase === 'walking' ? 1 - share : 0)) / forks.length,
  };
}
