import { z } from 'zod';
import { ALPHABET_IDS, alphabetFor, type Alphabet } from '../../engine/alphabets';
import { Refusal, type DailyEdition, type Dealer } from '../../engine/deal';
import { pick, seedRandom } from '../../engine/random';
import { ENGLISH } from './ranked-words/english.server';
import { GERMAN } from './ranked-words/german.server';
import { MACEDONIAN } from './ranked-words/macedonian.server';
import { CATEGORIES, LENGTHS, type Setup } from './rules/setup';
import { setupsFor, type Vocabulary } from './rules/vocabulary';

/** The model-written words of ranked runs. */
export const RANKED_WORDS: Record<Alphabet, Vocabulary> = {
  en: ENGLISH,
  mk: MACEDONIAN,
  de: GERMAN,
};

/** Chinese plays the English words, which come with their meanings. */
const LANGUAGES = [...ALPHABET_IDS, 'zh'];

const Options = z.strictObject({
  category: z.string().trim().toLowerCase().pipe(z.enum(CATEGORIES)).nullish(),
  length: z
    .union([z.number(), z.string().transform(Number)])
    .pipe(z.literal(LENGTHS))
    .nullish(),
  language: z.string().trim().toLowerCase().pipe(z.enum(LANGUAGES)).nullish(),
});
const DailyOptions = Options.pick({ language: true });

/** A category or length that is not chosen is left to chance. The language is English unless chosen. */
export const dealer: Dealer<Setup> = (seed, options) => {
  const { data } = Options.safeParse(options ?? {});
  if (!data) {
    const allowed = `category (${CATEGORIES.join(', ')}), length (${LENGTHS.join(', ')}) and language (${LANGUAGES.join(', ')})`;
    return new Refusal('invalid_options', `Hangman's options are ${allowed}.`);
  }
  const random = seedRandom(seed);
  const category = data.category ?? pick(random, CATEGORIES);
  const length = data.length ?? pick(random, LENGTHS);
  const language = alphabetFor(data.language);
  return pick(random, setupsFor(RANKED_WORDS, { category, length, language }));
};

/** Each alphabet's word has the English one's category and length, since all share one board. */
export function dailyEdition(options: unknown, english: Setup): DailyEdition | Refusal | undefined {
  const { data } = DailyOptions.safeParse(options);
  if (!data) {
    const message = `The only option of Hangman's daily is language (${LANGUAGES.join(', ')}).`;
    return new Refusal('invalid_options', message);
  }
  const language = alphabetFor(data.language);
  if (language === 'en') return undefined;
  const { category, word } = english;
  return { name: language, options: { category, length: word.length, language } };
}
