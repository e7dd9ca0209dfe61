import { isSeedSetup, seedRandom } from '../../engine/random';
import type { Rules } from '../../engine/rules';
import { TICKS_PER_SECOND } from '../../engine/time';
import { carve } from './rules/carve';
import { beside, exitOf, isOpen, isWay, RIGHT, startOf, type Way } from './rules/grid';
import { isSide, restTicks, type Event, type Setup, type State } from './rules/state';
import { TUNINGS } from './rules/tuning';

/** The race's last seconds each emit a `count` event, for a beep. */
const WARNING_TICKS = 10 * TICKS_PER_SECOND;

const oddUp = (side: number): number => side | 1;

function walk(state: State, way: Way, emit: (event: Event) => void): void {
  const { maze, thread, tile } = state;
  // Free play is never ranked, and Auto-walk must cross a big maze faster than anyone walks.
  if (tile === exitOf(maze) || (restTicks(state) < 0 && !state.free)) return;
  state.heading = way;
  if (state.phase === 'countdown') return;
  if (!isOpen(maze, tile, way)) return emit({ type: 'bump', way });

  state.from = tile;
  state.tile = beside(maze, tile, way);
  state.steppedAt = state.clockTicks;
  const back = thread[thread.length - 1] === state.tile;
  if (back) thread.pop();
  else thread.push(tile);
  emit({ type: 'step', steps: ++state.steps, back });
}

function stepClock(state: State, emit: (event: Event) => void): void {
  const ticks = ++state.clockTicks;
  const ticksLeft = state.free ? Infinity : state.tuning.limitTicks - ticks;
  if (ticks === 0) {
    state.phase = 'walking';
    emit({ type: 'go' });
  } else if (ticksLeft === 0) {
    state.phase = 'late';
    emit({ type: 'late' });
  } else if (state.tile === exitOf(state.maze) && restTicks(state) === 0) {
    state.phase = 'home';
    emit({ type: 'home' });
  } else if ((ticks < 0 || ticksLeft <= WARNING_TICKS) && ticks % TICKS_PER_SECOND === 0) {
    emit({ type: 'count' });
  }
}

export const rules: Rules<Setup, State, Event> = {
  id: 'maze',
  version: 1,
  clock: 'running',

  accepts(setup): setup is Setup {
    if (!isSeedSetup(setup)) return false;
    const { width, height }: Setup = setup;
    return (width === undefined && height === undefined) || (isSide(width) && isSide(height));
  },

  start({ seed, width, height }, version) {
    const tuning = TUNINGS[version]!;
    const random = seedRandom(seed);
    const free = width !== undefined && height !== undefined;
    const maze = free
      ? carve(random, oddUp(width), oddUp(height))
      : carve(random, tuning.raceSide, tuning.raceSide, tuning.routeSteps);
    const clockTicks = free ? 0 : -tuning.countdownTicks;
    return {
      tuning,
      maze,
      free,
      phase: free ? 'walking' : 'countdown',
      clockTicks,
      tile: startOf(maze),
      thread: [],
      from: startOf(maze),
      steppedAt: clockTicks - TICKS_PER_SECOND,
      heading: RIGHT,
      steps: 0,
    };
  },

  knows: isWay,

  step(state, actions, emit) {
    for (let index = 0; index < actions.length; index++) walk(state, actions[index] as Way, emit);
    stepClock(state, emit);
  },

  score: ({ phase, free, tuning, clockTicks }) =>
    phase === 'home' && !free ? tuning.limitTicks - clockTicks : 0,
  over: ({ phase }) => phase === 'home' || phase === 'late',
  untimed: (state) => state.free,
};
