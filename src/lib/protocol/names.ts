import { MAX_GRAPHEME_CODE_POINTS, MAX_NAME_GRAPHEMES } from './limits';

/** The API's `name` of a player who has none. Pages show their `displayName`. */
export const UNNAMED = 'Unknown';

/** Whole flags such as Scotland's come first, so that their invisible tag letters are kept. */
const FLAG_OR_INVISIBLE =
  /(\u{1f3f4}[\u{e0061}-\u{e007a}]{5}\u{e007f})|(?!\u200c|\u200d|\ufe0f)[\p{Cc}\p{Cf}\p{Cs}\p{DI}\u2800]/gu;
const BASELESS_MARKS = /(^| )[\p{M}\p{Join_C}]+/gu;
const REPEATED_JOINERS = /(\p{Join_C})[\p{Join_C}\ufe0f]+/gu;
const DANGLING_JOINER = /\p{Join_C}(?= |$)/gu;
/** Four marks on a letter are enough for Burmese and Tibetan, and too few to deface a table. */
const EXCESS_MARKS = /((?:\p{Join_C}?\p{M}){4})(?:\p{Join_C}?\p{M})+/gu;

function visibleText(raw: string): string {
  return raw
    .replace(/\p{White_Space}/gu, ' ')
    .replace(FLAG_OR_INVISIBLE, '$1')
    .replace(BASELESS_MARKS, '$1')
    .replace(REPEATED_JOINERS, '$1')
    .normalize('NFC')
    .replace(EXCESS_MARKS, '$1')
    .replace(/ +/g, ' ')
    .trim();
}

function cutToLength(text: string, graphemes = MAX_NAME_GRAPHEMES): string {
  let kept = '';
  for (const { segment } of [...new Intl.Segmenter().segment(text)].slice(0, graphemes)) {
    const codePoints = [...segment];
    kept += codePoints.slice(0, MAX_GRAPHEME_CODE_POINTS).join('');
    if (codePoints.length > MAX_GRAPHEME_CODE_POINTS) break;
  }
  return kept;
}

/** Visible text only, cut to so many graphemes. It may be empty. */
export function cleanText(raw: string, graphemes: number): string {
  return cutToLength(visibleText(raw), graphemes).replace(DANGLING_JOINER, '').trim();
}

/** The name as it is stored and shown: visible text only, cut to length, and never empty. */
export function cleanName(raw: string): string {
  return cleanText(raw, MAX_NAME_GRAPHEMES) || UNNAMED;
}

/** Whether `cleanName` would cut it. */
export function isTooLong(raw: string): boolean {
  const text = visibleText(raw);
  return cutToLength(text) !== text;
}

/** The same for two names that differ only in case, spacing or punctuation, in any script. */
export const foldName = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .toUpperCase()
    .replace(/[\p{P}\p{Z}\p{DI}]/gu, '') || name;
