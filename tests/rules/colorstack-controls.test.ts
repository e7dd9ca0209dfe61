import { expect, test } from 'vitest';
import { controls } from '$lib/games/colorstack/controls';
import { rules } from '$lib/games/colorstack/rules';
import { DROP } from '$lib/games/colorstack/rules/state';

test.each([
  [[0, 0], 1],
  [[0, 1], 1],
  [[0, 2], 1],
  [[0, 3], 2],
])('the drop key, closing at beats %j, drops %i', (beats, drops) => {
  const state = rules.start({ seed: 'f'.repeat(32) }, 1);
  const controller = controls.createController();
  const actions = [0, 1, 2, 3].flatMap((beat) => {
    const pressed = beats.filter((at) => at === beat).map(() => 'down');
    return controller(state, { pressed, held: [] });
  });
  expect(actions).toEqual(Array(drops).fill(DROP));
});
