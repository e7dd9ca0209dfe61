import { withoutLookAlikes } from '../engine/look-alikes';
import { isKey, keysOf, typedForm } from '../engine/spelling';
import { LONGEST_WORD } from '../engine/words';
import { tidy } from './tidy';

export type WordProblem = 'not_letters' | 'no_alphabet' | 'too_short' | 'too_long';

export type ReadWord = { word: string } | { problem: WordProblem };

/** The okina and the º of 1.º are letters to Unicode, and signs to a reader. */
const SIGN = /[ \p{M}\p{P}\p{N}\p{Sm}\p{Sc}\p{Sk}°ªº\u02b0-\u02ff]/u;

/** A Latin j in Скопjе would need a key of its own, which looks like the Cyrillic one. */
function inOneScript(letters: string): string {
  const mended = withoutLookAlikes(letters.replace(/(?<=\p{sc=Cyrillic})è/gu, 'ѐ'));
  return /\p{sc=Latin}/u.test(mended) ? letters : mended;
}

function isTypable(character: string): boolean {
  const keys = [...keysOf(character)];
  return keys.length > 0 && keys.every((key) => isKey(key.charCodeAt(0)));
}

/** An answer as it is stored, which is as it was spelt, or why it cannot be played. */
export function readWord(typed: string): ReadWord {
  const word = tidy(typed).replace(/\p{L}+/gu, inOneScript);
  if (!word) return { problem: 'too_short' };
  const characters = [...word];
  if (characters.length > LONGEST_WORD) return { problem: 'too_long' };
  const strange = characters.find((each) => !SIGN.test(each) && !isTypable(each));
  if (strange) return { problem: /\p{L}/u.test(strange) ? 'no_alphabet' : 'not_letters' };
  return typedForm(word) ? { word } : { problem: 'not_letters' };
}
