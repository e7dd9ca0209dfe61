/** The capital letters that games are played with, by language. A released one never changes. */
export const ALPHABETS = {
  en: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  mk: 'АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ',
  de: 'ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ',
};

export type Alphabet = keyof typeof ALPHABETS;

export const ALPHABET_IDS = Object.keys(ALPHABETS) as Alphabet[];

export const isAlphabet = (value: unknown): value is Alphabet =>
  ALPHABET_IDS.includes(value as Alphabet);

/** A language with no alphabet here, such as Chinese, plays in English. */
export const alphabetFor = (language: unknown): Alphabet =>
  isAlphabet(language) ? language : 'en';

export const isSpeltIn = (alphabet: Alphabet, letters: string): boolean =>
  [...letters].every((letter) => ALPHABETS[alphabet].includes(letter));

/** The first alphabet that has all of these letters. Give it a list's words joined, for the list's. */
export const alphabetOf = (letters: string): Alphabet | undefined =>
  ALPHABET_IDS.find((alphabet) => isSpeltIn(alphabet, letters));

/** Whether an action is the code point of a letter of any alphabet. */
export const isLetter = (action: number): boolean =>
  action > 0 && action <= 0xffff && !!alphabetOf(String.fromCharCode(action));

/** Composed capitals. ß becomes SS, and ѐ and ѝ lose their accent, as neither is a letter of its own. */
export const toCapitals = (typed: string): string =>
  typed.normalize().toLowerCase().toUpperCase().replaceAll('Ѐ', 'Е').replaceAll('Ѝ', 'И');
