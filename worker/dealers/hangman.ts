import { z } from 'zod';
import { ALPHABET_IDS, alphabetFor } from '../../src/lib/engine/alphabets';
import { CATEGORIES, LENGTHS, type Setup } from '../../src/lib/games/hangman/rules/setup';
import { setupsFor } from '../../src/lib/games/hangman/rules/vocabulary';
import { randomItem } from '../random';
import { ApiError } from '../api-error';
import type { DailyEdition } from './daily-edition';
import { RANKED_WORDS } from './hangman-words';

/** Chinese plays the English words, which come with their meanings. */
const LANGUAGES = [...ALPHABET_IDS, 'zh'];

const Language = z.string().trim().toLowerCase().pipe(z.enum(LANGUAGES)).nullish();

const Options = z
  .strictObject({
    category: z.string().trim().toLowerCase().pipe(z.enum(CATEGORIES)).nullish(),
    length: z
      .union([z.number(), z.string().transform(Number)])
      .pipe(z.literal(LENGTHS))
      .nullish(),
    language: Language,
  })
  .nullish();

/** Whatever the player has not chosen is left to chance, but for the language, which is English. */
export function dealWord(options: unknown): Setup {
  const { success, data } = Options.safeParse(options);
  if (!success) {
    const allowed = `category (${CATEGORIES.join(', ')}), length (${LENGTHS.join(', ')}) and language (${LANGUAGES.join(', ')})`;
    throw new ApiError('invalid_options', `Hangman's options are ${allowed}.`);
  }
  const category = data?.category ?? randomItem(CATEGORIES);
  const length = data?.length ?? randomItem(LENGTHS);
  const language = alphabetFor(data?.language);
  return randomItem(setupsFor(RANKED_WORDS, { category, length, language }));
}

const DailyOptions = z.strictObject({ language: Language });

/** Each alphabet's word has the English one's category and length, since all share one board. */
export function dailyWordEdition(options: unknown): DailyEdition | undefined {
  const { success, data } = DailyOptions.safeParse(options);
  if (!success) {
    const message = `The only option of Hangman's daily is language (${LANGUAGES.join(', ')}).`;
    throw new ApiError('invalid_options', message);
  }
  const language = alphabetFor(data.language);
  if (language === 'en') return undefined;
  return {
    name: language,
    dealLike(english) {
      const { category, word } = english as Setup;
      return dealWord({ category, length: word.length, language });
    },
  };
}
