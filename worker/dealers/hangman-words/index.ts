import type { Alphabet } from '../../../src/lib/engine/alphabets';
import type { Vocabulary } from '../../../src/lib/games/hangman/rules/vocabulary';
import { ENGLISH } from './english';
import { GERMAN } from './german';
import { MACEDONIAN } from './macedonian';

/** The model-written words of ranked runs. They must never be imported by the site. */
export const RANKED_WORDS: Record<Alphabet, Vocabulary> = {
  en: ENGLISH,
  mk: MACEDONIAN,
  de: GERMAN,
};
