import type { Vouching } from '../../../engine/vouching';
import { LIMIT_TICKS } from './tuning';

/**
 * Within a third more time. A score is what is left of five minutes, so three quarters of it would
 * let a walk of 88 s vouch for one of 18 s.
 */
export const vouching: Vouching = {
  // Only getting home scores, however slow the held race was.
  needed: (heldScore) => Math.max(1, LIMIT_TICKS - Math.floor(((LIMIT_TICKS - heldScore) * 4) / 3)),
  reach: (score) => LIMIT_TICKS - Math.ceil(((LIMIT_TICKS - score) * 3) / 4),
};
