import { z } from 'zod';
import { CATEGORIES, LENGTHS, wordsFor, type Setup } from '../../src/lib/games/hangman/rules/setup';
import { randomItem } from '../random';
import { ApiError } from '../api-error';
import { RANKED_WORDS } from './hangman-words';

const Options = z
  .strictObject({
    category: z.string().trim().toLowerCase().pipe(z.enum(CATEGORIES)).nullish(),
    length: z
      .union([z.number(), z.string().transform(Number)])
      .pipe(z.literal(LENGTHS))
      .nullish(),
  })
  .nullish();

/** Whatever the player has not chosen is left to chance. */
export function dealWord(options: unknown): Setup {
  const { success, data } = Options.safeParse(options);
  if (!success) {
    const allowed = `category (${CATEGORIES.join(', ')}) and length (${LENGTHS.join(', ')})`;
    throw new ApiError('invalid_options', `Hangman's options are ${allowed}.`);
  }
  const category = data?.category ?? randomItem(CATEGORIES);
  const length = data?.length ?? randomItem(LENGTHS);
  return { category, word: randomItem(wordsFor(RANKED_WORDS, { category, length })) };
}
