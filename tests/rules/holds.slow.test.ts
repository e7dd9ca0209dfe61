import { describe, expect, test } from 'vitest';
import { SKILLS } from '../bots/bot';
import { BALANCE_SEEDS } from '../bots/measure';
import { heldSeeds, checkedGames } from './support/holds';

const INSTANT_SEEDS = 20;

describe.for(checkedGames)('%s', (game) => {
  test.for(['novice', 'fair', 'expert'])('no %s run is held', (skill) => {
    expect(heldSeeds(game, SKILLS[skill], BALANCE_SEEDS)).toEqual([]);
  });

  test('every instant run is held', () => {
    expect(heldSeeds(game, SKILLS.perfect, INSTANT_SEEDS)).toHaveLength(INSTANT_SEEDS);
  });
});
