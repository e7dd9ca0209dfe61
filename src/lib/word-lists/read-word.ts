import { alphabetOf, toCapitals, type Alphabet } from '../engine/alphabets';
import { withoutLookAlikes } from '../engine/look-alikes';
import { LONGEST_WORD, SHORTEST_WORD } from '../engine/words';

export type WordProblem = 'not_letters' | 'no_alphabet' | 'too_short' | 'too_long';

export type ReadWord = { word: string; language: Alphabet } | { problem: WordProblem };

/** Soft hyphens and the like come along with pasted text, and cannot be seen. */
const INVISIBLE = /\p{Cf}/gu;

/** Turns a word as somebody typed it into capitals of one alphabet, or says why it cannot be one. */
export function readWord(typed: string): ReadWord {
  const word = toCapitals(withoutLookAlikes(typed.replace(INVISIBLE, '').trim().normalize()));
  if (/[^\p{L}\p{M}]/u.test(word)) return { problem: 'not_letters' };
  const language = alphabetOf(word);
  if (!language) return { problem: 'no_alphabet' };
  if (word.length < SHORTEST_WORD) return { problem: 'too_short' };
  return word.length > LONGEST_WORD ? { problem: 'too_long' } : { word, language };
}
