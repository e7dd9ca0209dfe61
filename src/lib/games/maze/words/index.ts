import type { WordSetup } from '../../../engine/word-setup';
import type { Epilogue, Game } from '../../../kit/game';
import { numberText } from '../../../languages/numbers';
import { plural } from '../../../languages/plural';
import { drawBackdrop } from '../draw/backdrop';
import { FIELD } from '../draw/layout';
import { dealForks } from '../rules/forks';
import { wordRules, type WordEvent, type WordState } from '../rules/words';
import { controls } from './controls';
import { reviewer } from './review';
import { createScene } from './scene';
import Signposts from './Signposts.svelte';
import { sounds } from './sounds';
import { fit } from './thicket';

function epilogue({ phase, rightCount, choices, score }: WordState): Epilogue {
  return {
    title: phase === 'home' ? 'Home!' : 'Still in the maze',
    detail: plural(
      choices.length,
      ['You chose the right way at {0} of # fork.', 'You chose the right way at {0} of # forks.'],
      rightCount,
    ),
    score: numberText(score),
  };
}

export const game: Game<WordSetup, WordState, WordEvent> = {
  rules: wordRules,
  field: FIELD,
  fit,
  createScene,
  drawBackdrop,
  controls,
  Overlay: Signposts,
  dealPractice: dealForks,
  loadReview: async () => ({ reviewer }),
  sounds,
  headline: ({ calm, score }) => ({
    label: calm ? 'Right words' : 'Score',
    value: numberText(score),
  }),
  stats: ({ at, forks }) => [
    { label: 'Word', value: `${Math.min(at + 1, forks.length)}/${forks.length}` },
  ],
  epilogue,
  howToPlay: [
    'At each fork, choose the sign that answers the clue. The right way leads home.',
    'Your first choice counts. A wrong way is a dead end, which shows you the right answer.',
    'More right words always win. Unless the round is calm, speed adds a little, and a hasty wrong guess leaves the hedgehog dizzy.',
  ],
};

export { wordReporter } from '../rules/words';
