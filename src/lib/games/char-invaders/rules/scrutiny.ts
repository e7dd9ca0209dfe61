import { countPress, countTry, countWait, type Scrutiny } from '../../../engine/scrutiny';
import { isPattern, onOneBeat, steadiest } from '../../../engine/scrutiny';
import { speedOf, type Event, type State } from './state';

/** 150 ms: too short to see a letter, read it and find its key. */
const READING_TICKS = 9;
const LEAST_QUICK = 36;
/** A level's last letter or two can be foreseen, and a blind key hits one time in 26. */
const KEYS_PER_QUICK = 6;
const LEAST_STEADY = 50;
const KEYS_PER_UNSTEADY = 10;
const KEYS_PER_OFFBEAT = 20;

export const scrutiny: Scrutiny<State, Event> = {
  witness(evidence, event, state, tick) {
    // Only a meteor in an empty sky times a reaction. With others there, a typist reads ahead.
    if (event.type === 'spawn' && state.meteors.length === 1) evidence.since = tick;
    if (event.type !== 'hit' && event.type !== 'miss') return;
    const hit = event.type === 'hit';
    countTry(evidence, hit && event.meteor.depth < READING_TICKS * speedOf(state));
    if (hit) countPress(evidence, tick);
    if (hit && evidence.since > 0) countWait(evidence, tick - evidence.since);
    evidence.since = 0;
  },

  inhuman({ tries, uncanny, waits, gaps }) {
    if (uncanny >= LEAST_QUICK && uncanny * KEYS_PER_QUICK > tries) {
      return `${uncanny} of ${tries} keys answered a meteor in under 150 ms.`;
    }
    const steady = steadiest(waits);
    if (isPattern(steady, LEAST_STEADY, KEYS_PER_UNSTEADY)) {
      return `${steady.fitting} of ${steady.total} meteors were answered after nearly the same time.`;
    }
    const beat = onOneBeat(gaps);
    if (isPattern(beat, LEAST_STEADY, KEYS_PER_OFFBEAT)) {
      return `${beat.fitting} of ${beat.total} hits kept one beat, to the tick.`;
    }
    return undefined;
  },
};
