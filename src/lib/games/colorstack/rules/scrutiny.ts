import { countTry, isHabit, type Scrutiny } from '../../../engine/scrutiny';
import type { Event, State } from './state';

/** 200 ms from spawn to lock. The first press proves nothing, as the next block is shown in advance. */
const PLACING_TICKS = 12;
/** Anyone can drop blindly at that rate, but only until the well's 104 cells are full. */
const LEAST_BLOCKS = 150;

export const scrutiny: Scrutiny<State, Event> = {
  witness(evidence, { type }, _state, tick) {
    if (type === 'spawn') evidence.since = tick;
    if (type === 'lock') countTry(evidence, tick - evidence.since <= PLACING_TICKS);
  },

  inhuman(evidence) {
    if (!isHabit(evidence, LEAST_BLOCKS)) return undefined;
    return `${evidence.uncanny} of ${evidence.tries} blocks were placed within 200 ms.`;
  },
};
