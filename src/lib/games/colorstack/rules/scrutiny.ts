import { countTry, countWait, type Scrutiny } from '../../../engine/scrutiny';
import { isHabit, isPattern, steadiest } from '../../../engine/scrutiny';
import type { Event, State } from './state';

/** 200 ms from spawn to lock. A quick first press proves nothing, as the next block is shown in advance. */
const PLACING_TICKS = 12;
/** Anyone can drop blindly at that rate, or in rhythm, but that makes few lines. */
const LEAST_LINES = 25;
const LEAST_BLOCKS = 50;
const BLOCKS_PER_UNSTEADY = 10;
/** A key that is held, or pressed ahead, moves a new block sooner than this, and always alike. */
const CHOOSING_TICKS = 5;

/**
 * Times the first press for a block that came straight after a drop, which is when its column is
 * chosen. The presses that follow may keep any rhythm.
 */
export const scrutiny: Scrutiny<State, Event> = {
  witness(evidence, event, _state, tick) {
    const { type } = event;
    if (type === 'spawn') evidence.since = tick;
    if (type !== 'slide' && type !== 'bump' && type !== 'lock') return;
    if (type === 'lock') countTry(evidence, tick - evidence.since <= PLACING_TICKS);
    // A block that locks by itself has dropped no rows.
    if (type === 'lock' && event.droppedRows === 0) return;
    if (evidence.pressedAt === evidence.since) countWait(evidence, tick - evidence.since);
    evidence.pressedAt = tick;
  },

  inhuman(evidence, { lines }) {
    if (lines < LEAST_LINES) return undefined;
    if (isHabit(evidence, LEAST_BLOCKS)) {
      return `${evidence.uncanny} of ${evidence.tries} blocks were placed within 200 ms.`;
    }
    const steady = steadiest(evidence.waits, CHOOSING_TICKS);
    if (isPattern(steady, LEAST_BLOCKS, BLOCKS_PER_UNSTEADY)) {
      return `${steady.fitting} of ${steady.total} blocks were first moved after nearly the same time.`;
    }
    return undefined;
  },
};
