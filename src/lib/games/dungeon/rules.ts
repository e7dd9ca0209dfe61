import { isSeedSetup, seedRandom, type SeedSetup } from '../../engine/random';
import type { Rules } from '../../engine/rules';
import { undo } from './rules/undo';
import { buy } from './rules/shop';
import { BUY, OFFERS, TRAVEL, tuningOf, UNDO, type Event, type State } from './rules/state';
import { FLOORS, LEFT } from './rules/tiles';
import { buildTower } from './rules/tower';
import { TUNINGS } from './rules/tuning';
import { travel, walk } from './rules/walking';

export const rules: Rules<SeedSetup, State, Event> = {
  id: 'dungeon',
  version: 1,
  clock: 'turns',
  accepts: isSeedSetup,

  start({ seed }, version) {
    const tuning = TUNINGS[version]!;
    const { tiles, start } = buildTower(seedRandom(seed), tuning.floors);
    const hero = {
      ...tuning.hero,
      place: start,
      level: 1,
      experience: 0,
      gold: 0,
      keys: [0, 0, 0],
      topFloor: 0,
      beaten: 0,
      purchases: 0,
    };
    return { version, tiles, hero, history: [], moves: 0, won: false };
  },

  knows: (action) =>
    (action >= LEFT && action < BUY + OFFERS.length) ||
    (action >= TRAVEL && action < TRAVEL + FLOORS),

  step(state, actions, emit) {
    const action = actions[0]!;
    state.moves++;
    if (action >= TRAVEL) travel(state, action - TRAVEL, emit);
    else if (action >= BUY) buy(state, action - BUY, emit);
    else if (action === UNDO) undo(state, emit);
    else walk(state, action, emit);
  },

  score(state) {
    const { hero, won } = state;
    const { floor, monster, win } = tuningOf(state).points;
    return hero.topFloor * floor + hero.beaten * monster + (won ? win + hero.hp : 0);
  },

  over: (state) => state.won,
};
