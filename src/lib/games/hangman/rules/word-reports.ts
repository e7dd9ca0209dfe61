import type { Mistake, MistakeFinder } from '../../../engine/mistakes';
import type { WordSetup } from '../../../engine/word-setup';
import type { WordReporter } from '../../../engine/words';
import { mistakeIn } from './mistakes';
import { hiddenKeys, type Event, type State } from './word-state';

export const wordReporter: WordReporter<WordSetup, State> = {
  results: ({ words, results }) =>
    words.map(({ word }, index) => {
      const outcome = results[index]?.outcome;
      return { word, outcome: !outcome ? 'unreached' : outcome === 'won' ? 'right' : 'wrong' };
    }),
};

export const mistakes: MistakeFinder<State, Event> = {
  inEvent: mistakeIn,

  atEnd: ({ words, results }) =>
    results.flatMap(({ outcome, right }, index): Mistake[] => {
      if (outcome === 'won') return [];
      const { word } = words[index]!;
      const unfound = [...new Set(hiddenKeys(word, right))];
      return [['words', word], ...unfound.map((letter): Mistake => ['letters', letter])];
    }),
};
