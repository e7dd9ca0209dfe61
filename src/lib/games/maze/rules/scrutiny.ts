import { countOf, countPress, countTry, countWait } from '../../../engine/scrutiny';
import { isPattern, onOneBeat } from '../../../engine/scrutiny';
import type { Evidence, Scrutiny, Tally } from '../../../engine/scrutiny';
import { TICKS_PER_SECOND } from '../../../engine/time';
import { isOpen, WAYS, type Maze } from './grid';
import type { Event, State } from './state';

/** Nobody reads a route of 180 steps in this time. */
const AT_ONCE_TICKS = TICKS_PER_SECOND;
/** 200 ms: a shorter stop is too short to choose a way in. */
const CHOOSING_TICKS = 12;
const LEAST_STOPS = 30;
const LEAST_EQUAL_STOPS = 5;
/** What a timer's jitter and a frame can add to a stop. */
const SLACK_TICKS = 2;
const LEAST_ON_BEAT = 20;
const STOPS_PER_OFFBEAT = 20;

/** The tries are the forks, and the waits are the stops between steps. */
type Kept = Evidence & { startTicks?: number };

const isFork = (maze: Maze, tile: number): boolean =>
  WAYS.filter((way) => isOpen(maze, tile, way)).length > 2;

/** Whether no stop stands out from the rest. Some of a person's always do. */
function isEven(stops: Tally, startTicks: number): boolean {
  const [lengths, total] = [Object.keys(stops).map(Number), countOf(stops)];
  const longest = Math.max(...lengths);
  if (lengths.length === 1) return total + Number(startTicks === longest) >= LEAST_EQUAL_STOPS;
  const nearlyAsLong = countOf(stops, (ticks) => ticks >= longest - SLACK_TICKS);
  return total >= LEAST_STOPS && 4 * nearlyAsLong >= total;
}

/** Flags a race that shows no sign of the maze being read. */
export const scrutiny: Scrutiny<State, Event> = {
  witness(evidence: Kept, { type }, { maze, from, clockTicks, tuning }) {
    if (type !== 'step') return;
    const lastStepAt = evidence.since;
    evidence.since = clockTicks;
    if (evidence.startTicks === undefined) {
      evidence.startTicks = clockTicks;
      return;
    }
    const stopTicks = clockTicks - lastStepAt - tuning.strideTicks;
    if (isFork(maze, from)) countTry(evidence, stopTicks < CHOOSING_TICKS);
    if (stopTicks === 0) return;
    countWait(evidence, stopTicks);
    // Single steps can be tapped in rhythm, so only a gap that spans a longer walk counts.
    if (evidence.pressedAt === lastStepAt) evidence.pressedAt = undefined;
    countPress(evidence, clockTicks);
  },

  inhuman({ tries, uncanny, waits = {}, gaps, startTicks = Infinity }: Kept, end) {
    const flawless = end.phase === 'home' && end.steps === end.tuning.routeSteps;
    if (!flawless || startTicks >= AT_ONCE_TICKS) return undefined;
    const race = 'The maze was begun at once and walked with no wrong step';
    if (uncanny === tries) return `${race} and no stop at a fork.`;
    if (isEven(waits, startTicks)) return `${race}, and its stops were all alike.`;
    if (isPattern(onOneBeat(gaps), LEAST_ON_BEAT, STOPS_PER_OFFBEAT)) {
      return `${race}, and its stops ended on one beat, to the tick.`;
    }
    return undefined;
  },
};
