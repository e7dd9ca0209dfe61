import { Refusal, type Dealer } from '../../../engine/deal';
import type { Mistake, MistakeFinder } from '../../../engine/mistakes';
import { dealWords, type WordOptions, type WordSetup } from '../../../engine/word-setup';
import type { WordReporter } from '../../../engine/words';
import { wordRules } from './word-rules';
import type { WordEvent, WordState } from './word-state';

/** Of the entries that are not asked, it keeps those that answer an asked clue as well. */
const dealer: Dealer<WordSetup> = (seed, options, words) => {
  const setup = dealWords(seed, options, words);
  if (!setup || setup instanceof Refusal) return setup;
  const clues = new Set(setup.words.map(({ clue }) => clue));
  const { others = [] } = (options ?? {}) as WordOptions;
  const alike = others.filter(({ clue }) => clue && clues.has(clue));
  return alike.length > 0 ? { ...setup, others: alike } : setup;
};

const wordReporter: WordReporter<WordSetup, WordState> = {
  results: ({ questions }) => questions.map(({ word, outcome }) => ({ word, outcome })),
};

const mistakes: MistakeFinder<WordState, WordEvent> = {
  inEvent: (event) => (event.type === 'slip' ? ['wrongLetters', event.key] : undefined),
  atEnd: ({ questions, missedKeys }) => [
    ...questions
      .filter(({ outcome }) => outcome === 'wrong')
      .map(({ word }): Mistake => ['words', word]),
    ...[...missedKeys].map((key): Mistake => ['letters', key]),
  ],
};

export const wordMode = { rules: wordRules, dealer, wordReporter, mistakes };
