import { expect, test } from 'vitest';
import { towersLostByRoute } from './support/dungeon';

test('each of 1,000 towers is won by its route, played through the rules', () => {
  expect(towersLostByRoute(1000)).toEqual([]);
});
