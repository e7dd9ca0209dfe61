import { expect, test } from 'vitest';
import { rulebook } from '$lib/games/rulebook';
import { medalOf, nextMedal } from '$lib/kit/medals';

const about = { medals: [10, 20, 50, 100] };

test.for([
  [0, undefined, { medal: 'bronze', score: 10, gap: 10 }],
  [10, 'bronze', { medal: 'silver', score: 20, gap: 10 }],
  [49, 'silver', { medal: 'gold', score: 50, gap: 1 }],
  [50, 'gold', { medal: 'diamond', score: 100, gap: 50 }],
  [100, 'diamond', undefined],
])('a score of %i earns %s', ([score, medal, next]) => {
  expect([medalOf(about, score), nextMedal(about, score)]).toEqual([medal, next]);
});

test('a game need have no medals', () => {
  expect([medalOf({}, 99), nextMedal({}, 99)]).toEqual([undefined, undefined]);
});

test.for(rulebook)('each medal of $about.id takes more than the last', ({ about: { medals } }) => {
  medals?.forEach((least, index) => expect(least).toBeGreaterThan(medals[index - 1] ?? 0));
});
