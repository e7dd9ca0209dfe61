// The bullets and numbers before a list's lines, which are no part of its answers.

/** Word's bullets arrive as private-use characters of its symbol fonts. */
const BULLET = /[*•‣⁃∙·■-◿☐★✓✔❖➢➤→\p{Co}]|[-–—](?= |$)/u.source;
/** Such as `1.`, `12)`, `(3)`, `#4`, `5 -` or `b)`. */
const NUMBERING = /[(#]?\d+ ?[.):、\-–]+(?!\d)|#\d+ |\(?\p{L}[.)](?: |$)/u.source;
const SURE_MARKER = new RegExp(`^(?:${BULLET}) ?`, 'u');
const MARKER = new RegExp(`^(?:${BULLET}|${NUMBERING}|[-–—]|\\d+ (?![=＝])) ?`, 'u');

export type Unmark = (line: string) => string;

/** Without whatever could be a marker. */
export const withoutMarker: Unmark = (line) => line.replace(MARKER, '');

/** A marker's place in its sequence. A bullet has none. */
function placeOf(marker: string): number | undefined {
  const [sign] = /\d+|\p{L}/u.exec(marker) ?? [];
  return sign === undefined ? sign : /\d/.test(sign) ? Number(sign) : sign.codePointAt(0);
}

/** `1. Mai`, `z. B.` and `-ung` are answers, unless half of the lines are marked and they count up. */
export function unmarkerFor(lines: string[]): Unmark {
  const markers = lines.flatMap((line) => MARKER.exec(line) ?? []);
  const places = markers.map(placeOf);
  const follows = (at: number): boolean => [0, 1].includes(places[at]! - places[at - 1]!);
  const inStep = places.filter((place = 1, at) => place === 1 || follows(at) || follows(at + 1));
  const isMarked = 2 * markers.length >= lines.length && 2 * inStep.length > markers.length;
  // `1 Uhr` and `2 Uhr` count up too, but would be left the same.
  const marked = lines.filter((line) => MARKER.test(line));
  const differ = new Set(marked.map((line) => withoutMarker(line).split(/ ?[=＝–]/)[0])).size > 1;
  return isMarked && (differ || lines.length === 1)
    ? withoutMarker
    : (line) => line.replace(SURE_MARKER, '');
}
