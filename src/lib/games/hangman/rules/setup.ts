import { isAlphabet, isSpeltIn, type Alphabet } from '../../../engine/alphabets';

/** The categories of the arcade's own lists. */
export const CATEGORIES = ['finki', 'animals', 'capitals'] as const;
export type Category = (typeof CATEGORIES)[number];

/** The lengths of the words in those lists. A club's own may be shorter or longer. */
export const LENGTHS: readonly number[] = [5, 6, 7, 8, 9];

/** The limits of a club's word that is a run by itself. Stored rounds and replays have such words. */
const SHORTEST_WORD = 3;
const LONGEST_WORD = 20;
const LONGEST_CLUE = 120;

export interface Setup {
  category: Category | 'club';
  word: string;
  /** The alphabet of the word and of the keys. Without it, English. */
  language?: Alphabet;
  /** Shown from the start. */
  clue?: string;
  /** The word in Chinese, shown once the run is over. */
  meaning?: string;
}

/** What a player picks before a run. */
export interface Options {
  category: Category;
  length: number;
  language?: Alphabet;
}

const isNote = (text: unknown): boolean =>
  text === undefined || (typeof text === 'string' && [...text].length <= LONGEST_CLUE);

/** Any well-formed word will do, so that a replay plays without the list that it was dealt from. */
export function isSetup(setup: unknown): setup is Setup {
  const { category, word, language = 'en', clue, meaning } = (setup ?? {}) as Setup;
  if (typeof word !== 'string' || !isAlphabet(language)) return false;
  const { length } = word;
  const fitsCategory =
    category === 'club'
      ? length >= SHORTEST_WORD && length <= LONGEST_WORD
      : CATEGORIES.includes(category) && LENGTHS.includes(length);
  return fitsCategory && isSpeltIn(language, word) && isNote(clue) && isNote(meaning);
}
