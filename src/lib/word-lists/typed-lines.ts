// Reads what people type by hand, where no one separator makes columns.

/** Word's bullets arrive as private-use characters of its symbol fonts. */
const BULLET = /[-–—*•‣⁃∙·■-◿☐★✓✔❖➢➤→\p{Co}]/u.source;
/** Such as `1.`, `12)`, `(3)`, `#4`, `5 -` or `b)`. */
const NUMBERING = /[(#]?\d+ ?[.):、\-–]+(?!\d)|#\d+ |\(?\p{L}[.)](?: |$)/u.source;
const MARKER = new RegExp(`^(?:${BULLET}|${NUMBERING}) ?`, 'u');

export const EQUALS = /[=＝]/;
/** Between a word and its clue. Chinese after a Latin word needs only a space. */
export const PAIR_SIGN = /[=＝：→]| (?:-+>?|[–—]) |: |(?<=[a-z]) (?=\p{sc=Han})/u;
export const BETWEEN_WORDS = /[,;，；、]/;
/** After a `=`, a comma or semicolon belongs to the clue, unless another `word =` follows it. */
const BETWEEN_PAIRS = /[,;，；、](?=[^,;，；、=＝]+[=＝])/;

export const withoutMarker = (text: string): string => text.replace(MARKER, '');

const wordsIn = (text: string): string[][] =>
  text.split(BETWEEN_WORDS).map((word) => [withoutMarker(word.trim())]);

function rowsOfItem(item: string): string[][] {
  const text = withoutMarker(item.trim());
  const sign = PAIR_SIGN.exec(text);
  if (!sign) return wordsIn(text);
  const clue = text.slice(sign.index + sign[0].length).replace(/(?<![,; ])[,; ]+$/, '');
  return [[text.slice(0, sign.index).trim(), clue.trim()]];
}

/** A row for each word of a line, with its clue if it has one. */
export function rowsOfLine(line: string): string[][] {
  const isPairs = EQUALS.test(PAIR_SIGN.exec(withoutMarker(line))?.[0] ?? '');
  return (isPairs ? line.split(BETWEEN_PAIRS) : [line]).flatMap(rowsOfItem);
}
