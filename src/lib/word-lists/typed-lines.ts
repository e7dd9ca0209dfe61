// Reads what people type by hand, where no one separator makes columns.
import type { Unmark } from './markers';

export const EQUALS = /[=＝]/;
/** Between a word and its clue. Chinese after a Latin word needs only a space. */
export const PAIR_SIGN = /[=＝：→]| (?:-+>?|[–—]) |: |(?<=[a-z]) (?=\p{sc=Han})/u;
/** What follows the comma in `der Hund, -e`. */
export const ENDING = /^ ?[-–¨]\S/;
export const BETWEEN_WORDS = /[;，；、]|,(?! ?[-–¨]\S)/;
/** After a `=`, a comma or semicolon belongs to the clue, unless another `word =` follows it. */
const BETWEEN_PAIRS = /[,;，；、](?=[^,;，；、=＝]+[=＝])/;

function pairOf(text: string): string[] {
  const sign = PAIR_SIGN.exec(text)!;
  const clue = text.slice(sign.index + sign[0].length).replace(/(?<![,; ])[,; ]+$/, '');
  return [text.slice(0, sign.index).trim(), clue.trim()];
}

/**
 * A row for each word of a line, with its clue if it has one. In a list with `onePerLine`, a single
 * comma is part of a phrase such as `Ja, bitte`.
 */
export function rowsOfLine(line: string, unmark: Unmark, onePerLine: boolean): string[][] {
  const text = unmark(line);
  const sign = PAIR_SIGN.exec(text);
  if (!sign) {
    if (onePerLine && /^[^,;]+, [^,;]+$/.test(text)) return [[text]];
    return text
      .split(BETWEEN_WORDS)
      .map((word, at) => [at > 0 ? unmark(word.trim()) : word.trim()]);
  }
  if (!EQUALS.test(sign[0])) return [pairOf(text)];
  const [clue, ...others] = text.slice(sign.index).split(BETWEEN_PAIRS);
  return [text.slice(0, sign.index) + clue, ...others.map((pair) => unmark(pair.trim()))].map(
    pairOf,
  );
}
