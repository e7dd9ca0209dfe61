import { withoutLookAlikes } from '../../src/lib/engine/look-alikes';

/** Dropping the dots instead would make a rude word of the name Mose. */
const SPELT_OUT: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue', ß: 'ss' };
const DIGITS_AS_LETTERS: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's' };
const DIGIT_INSIDE_A_WORD = /(?<=\p{L})\d(?=\p{L})/gu;
const WORD = /\p{L}+/gu;
/** The parts of a name such as SuperWord. */
const CAPITALISED_PART = /\p{Lu}\p{Ll}+/gu;
const STRETCHED_LETTER = /(.)\1{2,}/gu;

function fold(word: string): string {
  return withoutLookAlikes(word)
    .toLowerCase()
    .replace(/[äöüß]/g, (letter) => SPELT_OUT[letter]!)
    .normalize('NFD')
    .replace(/\p{M}/gu, '');
}

function wordsIn(name: string): string[] {
  const respelt = name.replace(DIGIT_INSIDE_A_WORD, (digit) => DIGITS_AS_LETTERS[digit] ?? digit);
  return [name.match(WORD), respelt.match(WORD), name.match(CAPITALISED_PART)]
    .flatMap((words) => words ?? [])
    .map(fold)
    .flatMap((word) => ['$1', '$1$1'].map((short) => word.replace(STRETCHED_LETTER, short)));
}

/** Makes a test of whether a name has one of these as a word. Inside a longer word, none counts. */
export function wholeWordMatcher(words: readonly string[]): (name: string) => boolean {
  const listed = new Set(words.map(fold));
  return (name) => wordsIn(name).some((word) => listed.has(word));
}
