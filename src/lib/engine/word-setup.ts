// The setup of a run at a club's words, which is the same in every game that takes words.
import { Refusal, type Dealer } from './deal';
import { isSeedSetup } from './random';
import { typedForm } from './spelling';
import { LONGEST_CLUE, LONGEST_WORD, MAX_WORDS, type WordEntry } from './words';

/** What a round or a study run asks of a game's word mode. */
export interface WordOptions {
  /** Nothing falls or runs out, and the score is the number of words that were right. */
  calm?: true;
  /** Entries of the same list that are not asked. A game may offer their answers as wrong ones. */
  others?: WordEntry[];
}

export interface WordSetup extends WordOptions {
  seed: string;
  /** In the order in which they are first asked. */
  words: WordEntry[];
}

const isText = (text: unknown, longest: number): text is string =>
  typeof text === 'string' && [...text].length <= longest;

function isEntry(entry: unknown): boolean {
  const { word, clue = '' } = (entry ?? {}) as WordEntry;
  return isText(word, LONGEST_WORD) && typedForm(word) !== '' && isText(clue, LONGEST_CLUE);
}

const isList = (list: unknown): list is WordEntry[] =>
  Array.isArray(list) && list.length <= MAX_WORDS && list.every(isEntry);

export function isWordSetup(setup: unknown): setup is WordSetup {
  const { seed, words, others = [], calm = true } = (setup ?? {}) as WordSetup;
  return (
    isSeedSetup({ seed }) && isList(words) && words.length > 0 && isList(others) && calm === true
  );
}

/** The dealer of a game that can ask any entry, and offers no wrong answers. */
export const dealWords: Dealer<WordSetup> = (seed, options, words = []) => {
  if (words.length === 0) return new Refusal('too_few_words', 'The list has no words.');
  const { calm } = (options ?? {}) as WordOptions;
  return { seed, words: [...words], ...(calm && { calm }) };
};
