// A key is named by the character that it types, and that character always works it. So a legend
// is true even where the browser does not tell the layout, or the player has switched to another.

/** The character that each key types, by its `KeyboardEvent.code`. */
export type Layout = Record<string, string>;

export const QWERTY: Layout = {
  ...Object.fromEntries(
    [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => ['Key' + letter.toUpperCase(), letter]),
  ),
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  IntlBackslash: '<',
};

/** Keyboards for other scripts have QWERTY's letters printed on them too. */
const OTHER_SCRIPT = /(?!\p{sc=Latin})[\p{L}\p{M}]/u;

/** The key that an event means: the code that `layout` has for its character, or else that character. */
export function keyOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>, layout: Layout): string {
  const typed = key.toLowerCase();
  if (!(code in QWERTY) || key.length !== 1 || layout[code] === typed) return code;
  const listed = Object.keys(layout).find((other) => layout[other] === typed);
  return listed ?? (code.startsWith('Key') && OTHER_SCRIPT.test(typed) ? code : typed);
}

/** What the browser tells of the layout, over QWERTY. Digits keep their names, as on AZERTY's keys. */
export const layoutFrom = (told: Iterable<[string, string]>): Layout => ({
  ...QWERTY,
  ...Object.fromEntries([...told].filter(([code, typed]) => code in QWERTY && typed)),
});
