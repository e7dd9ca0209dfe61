import fc from 'fast-check';
import { expect, test } from 'vitest';
import { THREE_QUARTERS } from '$lib/engine/vouching';
import { rulebook } from '$lib/games/rulebook';

test.for(rulebook)(
  'in $about.id, the score that a player is told is the least that vouches',
  ({ vouching = THREE_QUARTERS }) => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 17_000 }), (held) => {
        const needed = vouching.needed(held);
        expect(needed).toBeGreaterThan(0);
        expect(vouching.reach(needed)).toBeGreaterThanOrEqual(held);
        if (needed > 1) expect(vouching.reach(needed - 1)).toBeLessThan(held);
      }),
    );
  },
);
