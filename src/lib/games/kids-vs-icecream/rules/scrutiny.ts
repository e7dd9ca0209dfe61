import { countTry, type Scrutiny } from '../../../engine/scrutiny';
import type { Event, State } from './state';

const LEAST_SCOOPS = 1000;
const SCOOPS_PER_SPILL = 500;

/**
 * Flags near-perfect aim. Reaction time proves nothing, as kids are seen long before they are in
 * range.
 */
export const scrutiny: Scrutiny<State, Event> = {
  witness(evidence, { type }) {
    if (type === 'hit' || type === 'spill') countTry(evidence, type === 'hit');
  },

  inhuman({ tries: scoops, uncanny: hits }) {
    if (scoops < LEAST_SCOOPS || (scoops - hits) * SCOOPS_PER_SPILL > scoops) return undefined;
    return `${hits} of ${scoops} scoops reached a kid.`;
  },
};
