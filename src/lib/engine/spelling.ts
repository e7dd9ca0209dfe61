// An answer is shown as the teacher spelt it, and typed on plain keys. Replays depend on which keys
// those are, so a released answer's keys never change.
import { ALPHABETS, type Alphabet } from './alphabets';

/** One character of an answer. */
export interface Glyph {
  /** As the teacher spelt it. */
  text: string;
  /** The capitals that type it: one, or two for such as ß and œ. Empty for a space or a sign. */
  keys: string;
}

/** The keys that a word is played on: an alphabet, and whatever else its list needs. */
export interface KeySet {
  alphabet: Alphabet;
  extra: string;
}

const CHARACTER = /\P{M}\p{M}*/gu;
const LETTER = /^(?=[\p{Lu}\p{Ll}])[\p{sc=Latin}\p{sc=Cyrillic}]$/u;
const ACCENTS = /[\p{M}\p{Lm}]/gu;
const CYRILLIC = /\p{sc=Cyrillic}/u;

/** Letters whose keys are not found by taking an accent off. */
const KEYS: Record<string, string> = {
  Ä: 'Ä',
  Ö: 'Ö',
  Ü: 'Ü',
  ẞ: 'SS',
  Æ: 'AE',
  Œ: 'OE',
  Ø: 'O',
  Ł: 'L',
  Đ: 'D',
  Ħ: 'H',
  Ѐ: 'Е',
  Ё: 'Е',
  Ѝ: 'И',
};

/** The keys of one character, or none if it is no Latin or Cyrillic letter. */
export function keysOf(character: string): string {
  const [letter = ''] = character.normalize();
  if (!LETTER.test(letter) || letter.length > 1) return '';
  const capital = letter.toUpperCase();
  // Ѓ, Ќ and Й are letters of their own, though Unicode writes them with an accent.
  const plain = CYRILLIC.test(capital) ? capital : capital.normalize('NFD').replace(ACCENTS, '');
  return KEYS[capital] ?? KEYS[plain] ?? plain;
}

/** Digits are signs, but in an answer such as 1984, which has nothing else to ask for. */
export function spell(answer: string): Glyph[] {
  const glyphs = (answer.match(CHARACTER) ?? []).map((text) => ({ text, keys: keysOf(text) }));
  if (glyphs.some(({ keys }) => keys)) return glyphs;
  return glyphs.map(({ text }) => ({ text, keys: /^\d$/.test(text) ? text : '' }));
}

/** All the keys of an answer, in order. */
export const typedForm = (answer: string): string =>
  spell(answer)
    .map(({ keys }) => keys)
    .join('');

/** The same for all of a list's answers in one script, so the keys do not tell which is asked. */
export function keySetFor(answer: string, list: readonly string[]): KeySet {
  const isCyrillic = CYRILLIC.test(answer);
  const sameScript = list.filter((other) => CYRILLIC.test(other) === isCyrillic);
  const used = [answer, ...sameScript].map(typedForm).join('');
  const alphabet = isCyrillic ? 'mk' : /[ÄÖÜ]/.test(used) ? 'de' : 'en';
  const needed = new Set(/\d/.test(used) ? `${used}0123456789` : used);
  const extra = [...needed].filter((key) => !ALPHABETS[alphabet].includes(key));
  return { alphabet, extra: extra.sort().join('') };
}

export const hasKey = ({ alphabet, extra }: KeySet, key: string): boolean =>
  key.length === 1 && (ALPHABETS[alphabet] + extra).includes(key);

/** Whether an action is the code point of a key that some answer could need. */
export function isKey(action: number): boolean {
  const key = String.fromCharCode(action);
  return /^\d$/.test(key) || keysOf(key) === key;
}
