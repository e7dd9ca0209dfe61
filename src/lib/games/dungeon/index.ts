import type { SeedSetup } from '../../engine/random';
import type { Game } from '../../kit/game';
import { controls } from './controls';
import { createScene } from './draw';
import { drawBackdrop } from './draw/backdrop';
import { fit } from './draw/camera';
import { FIELD } from './draw/stone';
import { createUiState, type UiState } from './ui-state.svelte';
import Panel from './Panel.svelte';
import { rules } from './rules';
import type { Event, State } from './rules/state';
import { floorOf, FLOORS } from './rules/tiles';
import { sounds } from './sounds';
import Start from './Start.svelte';

export const game: Game<SeedSetup, State, Event, UiState> = {
  rules,
  field: FIELD,
  fit,
  createLive: createUiState,
  createScene,
  drawBackdrop,
  controls,
  Panel,
  Start,
  loadReview: () => import('./review'),
  sounds,
  stats: ({ hero, moves }) => [
    { label: 'Floor', announced: true, value: `${floorOf(hero.place) + 1}/${FLOORS}` },
    { label: 'Moves', value: moves },
  ],
  epilogue: ({ hero, won }) => ({
    title: won ? 'The tower is yours' : 'Retired',
    detail: `Floor ${hero.topFloor + 1}, monsters beaten: ${hero.beaten}, HP left: ${hero.hp}.`,
  }),
  howToPlay: [
    'Beat the dragon on floor 7. Every tower can be won. You score 250 for each floor climbed and 25 for each monster. A win adds 5,000 and your HP.',
    'Fights have no dice: the number on a monster is the HP that it will cost. Red means that you cannot win yet. Gems and swords make fights cheaper, so take them first.',
    'There are more doors than keys. Look at what lies behind a door, and keep the keys that the way up needs.',
    'Shops on floors 2, 4 and 6 sell HP, attack and defence for gold. Each purchase raises the price.',
    'Undo takes back your last fight, door or purchase, and everything since: steps, items and floors. It works 20 times in a row, but not past a mystery box. Stairs goes to any floor reached.',
    'Stuck? End keeps your score. You may also close the page, and climb on later.',
  ],
};
