import type { Scrutiny } from '../../../engine/scrutiny';
import { TICKS_PER_SECOND } from '../../../engine/time';
import type { State } from './state';
import { secondsFor } from './view';

/** Even a fast typist who guesses the whole word at once needs longer than this. */
const TYPING_TICKS = TICKS_PER_SECOND / 2;

export const scrutiny: Scrutiny<State> = {
  inhuman(_evidence, { outcome, word, tuning, ticksLeft }) {
    const ticksTaken = secondsFor(word.length, tuning) * TICKS_PER_SECOND - ticksLeft;
    if (outcome !== 'won' || ticksTaken >= TYPING_TICKS) return undefined;
    return 'The word was found within half a second of being dealt.';
  },
};
