import type { Alphabet } from '../../../engine/alphabets';
import type { Category, Options, Setup } from './setup';

/** Each category's words of every length, parted by white space. A word may have `=meaning`. */
export type Vocabulary = Readonly<Record<Category, string>>;

/** A setup for each word that fits the options. An English one names no language. */
export function setupsFor(
  vocabularies: Record<Alphabet, Vocabulary>,
  { category, length, language = 'en' }: Options,
): Setup[] {
  return vocabularies[language][category].split(/\s+/).flatMap((entry) => {
    const [word, meaning] = entry.split('=');
    if (word?.length !== length) return [];
    return { category, word, ...(language !== 'en' && { language }), ...(meaning && { meaning }) };
  });
}
