import type { LevelSetup } from '../../engine/options';
import type { Game } from '../../kit/game';
import { controls } from './controls';
import { createScene } from './draw';
import { drawBackdrop } from './draw/backdrop';
import { FIELD } from './draw/layout';
import Pad from './Pad.svelte';
import { rules } from './rules';
import { dealWithOptions, HIGHEST_START } from './rules/setup';
import { levelOf, type Event, type State } from './rules/state';
import { sounds } from './sounds';

export const game: Game<LevelSetup, State, Event> = {
  rules,
  field: FIELD,
  createScene,
  drawBackdrop,
  controls,
  Pad,
  dealPractice: dealWithOptions,
  loadPractice: async () => ({ practice: { highestLevel: HIGHEST_START } }),
  loadReview: () => import('./review'),
  sounds,
  stats: (state) => [{ label: 'Level', announced: true, value: levelOf(state) }],
  howToPlay: [
    'Steer each gem as it falls, and drop it where its outline shows.',
    'Three or more alike, side by side or stacked, score a point and vanish. Diagonals do not count.',
    'The gems above fall, and may set off a chain. Every point speeds the game up.',
    'The run ends when a gem stays in the top row.',
  ],
};
