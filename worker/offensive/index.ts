import { isRudeInChinese } from './chinese';
import { isRudeInEnglish } from './english';
import { GERMAN_WORDS } from './german';
import { MACEDONIAN_WORDS } from './macedonian';
import { wholeWordMatcher } from './whole-words';

const hasRudeWord = wholeWordMatcher([...GERMAN_WORDS, ...MACEDONIAN_WORDS]);

/** Joiners, and marks that make no letter with the one before them. */
const DECORATION = /[\p{M}\p{Join_C}]/gu;
/** The gaps of a word that is spelt out, as in "w o r d" or "w.o.r.d". */
const BETWEEN_LONE_LETTERS = /(?<=(?<!\p{L})\p{L})[ ._-](?=\p{L}(?!\p{L}))/gu;

/**
 * In any of the site's languages, since all share the boards. What it misses is for visitors to
 * report and the operator to reset.
 */
export function isOffensive(name: string): boolean {
  const plain = name.normalize('NFKC').replace(DECORATION, '').replace(BETWEEN_LONE_LETTERS, '');
  return isRudeInEnglish(plain) || hasRudeWord(plain) || isRudeInChinese(plain);
}
