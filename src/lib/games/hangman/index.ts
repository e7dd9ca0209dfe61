import { alphabetFor } from '../../engine/alphabets';
import { withCommas } from '../../kit/about';
import type { Game } from '../../kit/game';
import { controls } from './controls';
import { createScene } from './draw';
import { drawBackdrop } from './draw/backdrop';
import { FIELD } from './draw/board';
import { follower } from './follower';
import { withMeaning } from './meaning';
import Panel from './Panel.svelte';
import { dealPractice } from './practice';
import { rules } from './rules';
import type { Setup } from './rules/setup';
import type { Event, State } from './rules/state';
import { scoreOf, type View } from './rules/view';
import { sounds } from './sounds';
import Start from './Start.svelte';
import { epilogue } from './text';

export const game: Game<Setup, State, Event, unknown, View> = {
  rules,
  follower,
  field: FIELD,
  createScene,
  drawBackdrop,
  controls,
  Panel,
  Start,
  dealPractice,
  optionsIn: (language) => ({ language: alphabetFor(language) }),
  pace: ({ points }) => points,
  loadReview: () => import('./review'),
  sounds,
  headline: (view) =>
    view.word
      ? { label: 'Score', value: withCommas(scoreOf(view)) }
      : { label: 'Points', value: view.points },
  stats: ({ lives, secondsLeft }) => [
    { label: 'Lives', value: lives },
    { label: 'Time', value: secondsLeft },
  ],
  epilogue: (view) => withMeaning(epilogue(view), view),
  howToPlay: [
    'Type or pick letters to find the word. Each place that you fill is worth 10 points.',
    'A wrong letter draws a part of the figure. The sixth loses, and so does the clock, which never stops.',
    'Hint, or the 1 key, works once. It fills the leftmost hidden letter, which earns nothing, and costs 10 points.',
    'Finish the word, and your points are multiplied by the seconds left. Anything else scores 0.',
  ],
};
