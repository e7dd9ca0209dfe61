// Hangman at a club's list of words. Only a club's page and a replay of such a run download this.
import type { WordSetup } from '../../../engine/word-setup';
import type { Game } from '../../../kit/game';
import { drawBackdrop } from '../draw/backdrop';
import { FIELD } from '../draw/board';
import { dealer } from '../rules/word-keys';
import { rules } from '../rules/word-rules';
import type { Event, State } from '../rules/word-state';
import type { View } from '../rules/word-view';
import { sounds } from '../sounds';
import { controls, createLive, type Live } from './controls';
import { createScene } from './draw';
import { follower } from './follower';
import { fit } from './layout';
import Panel from './Panel.svelte';
import { shownIn } from './shown';
import { epilogue } from './text';

export const game: Game<WordSetup, State, Event, Live, View> = {
  rules,
  follower,
  field: FIELD,
  fit,
  createLive,
  createScene,
  drawBackdrop,
  controls,
  Panel,
  dealPractice: dealer,
  loadReview: () => import('./review'),
  sounds,
  stats(view) {
    const { number, lives } = shownIn(view);
    return [
      { label: 'Word', value: `${number}/${view.count}` },
      { label: 'Lives', value: lives },
    ];
  },
  epilogue,
  howToPlay: [
    'Type or pick letters to find each word of the list. E also fills É, and S fills ß.',
    'The sixth wrong letter loses a word, and so does its clock. Hint fills one letter of each word.',
    'A word that you find is worth 100 points, 10 for each life left and up to 40 for speed. Hint costs 30.',
    'A calm round has no clock, and each word that you find counts 1.',
  ],
};

export { wordReporter } from '../rules/word-reports';
