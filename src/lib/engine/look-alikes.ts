/** Cyrillic text often has these by mistake, above all j and s, which a Russian layout lacks. */
const LATIN_LOOK_ALIKES = 'acejopsxyèABCEHJKMOPSTX';
const CYRILLIC_ORIGINALS = 'асејорѕхуеАВСЕНЈКМОРЅТХ';

/** In a word with any Cyrillic, turns the Latin letters that look Cyrillic into it. */
export function withoutLookAlikes(text: string): string {
  if (!/\p{sc=Cyrillic}/u.test(text)) return text;
  return [...text]
    .map((letter) => CYRILLIC_ORIGINALS[LATIN_LOOK_ALIKES.indexOf(letter)] ?? letter)
    .join('');
}
