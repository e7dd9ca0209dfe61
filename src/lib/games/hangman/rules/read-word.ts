import { alphabetOf, toCapitals, type Alphabet } from '../../../engine/alphabets';
import { LONGEST_WORD, SHORTEST_WORD } from './setup';

export type WordProblem = 'not_letters' | 'no_alphabet' | 'too_short' | 'too_long';

export type ReadWord = { word: string; language: Alphabet } | { problem: WordProblem };

/** Cyrillic text often has these by mistake, above all j and s, which a Russian layout lacks. */
const LATIN_LOOK_ALIKES = 'acejopsxyèABCEHJKMOPSTX';
const CYRILLIC_ORIGINALS = 'асејорѕхуеАВСЕНЈКМОРЅТХ';
/** Soft hyphens and the like come along with pasted text, and cannot be seen. */
const INVISIBLE = /\p{Cf}/gu;

function withoutLookAlikes(text: string): string {
  if (!/\p{sc=Cyrillic}/u.test(text)) return text;
  return [...text]
    .map((letter) => CYRILLIC_ORIGINALS[LATIN_LOOK_ALIKES.indexOf(letter)] ?? letter)
    .join('');
}

/** Turns a word as somebody typed it into a setup's `word` and `language`, or says why it cannot be one. */
export function readWord(typed: string): ReadWord {
  const word = toCapitals(withoutLookAlikes(typed.replace(INVISIBLE, '').trim().normalize()));
  if (/[^\p{L}\p{M}]/u.test(word)) return { problem: 'not_letters' };
  const language = alphabetOf(word);
  if (!language) return { problem: 'no_alphabet' };
  if (word.length < SHORTEST_WORD) return { problem: 'too_short' };
  return word.length > LONGEST_WORD ? { problem: 'too_long' } : { word, language };
}
