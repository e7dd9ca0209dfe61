import type { Scrutiny } from '../../../engine/scrutiny';
import type { State } from './state';

/**
 * Flags a race that the game's own controls cannot produce, as they wait out the first tick. A
 * flawless walk alone proves nothing: a person can do that by pressing each turn early.
 */
export const scrutiny: Scrutiny<State> = {
  inhuman(_evidence, { phase, clockTicks, tuning }) {
    const flawless = phase === 'home' && clockTicks === tuning.routeSteps * tuning.strideTicks;
    if (!flawless) return undefined;
    return 'The maze was begun on the first tick and walked without one lost tick.';
  },
};
