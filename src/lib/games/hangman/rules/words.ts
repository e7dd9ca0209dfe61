import type { WordReporter } from '../../../engine/words';
import type { Setup } from './setup';
import type { State } from './state';

export const wordReporter: WordReporter<Setup, State> = {
  hasClubWords: ({ category }) => category === 'club',

  results({ word, outcome }) {
    if (outcome === null) return [{ word, outcome: 'unreached' }];
    return [{ word, outcome: outcome === 'won' ? 'right' : 'wrong' }];
  },
};
