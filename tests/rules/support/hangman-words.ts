import { ALPHABET_IDS } from '../../../src/lib/engine/alphabets';
import { CATEGORIES, LENGTHS } from '../../../src/lib/games/hangman/rules/setup';
import { setupsFor } from '../../../src/lib/games/hangman/rules/vocabulary';

export const wordsFor = (vocabularies, options) =>
  setupsFor(vocabularies, options).map(({ word }) => word);

/** Every setup that the lists can deal in these languages. */
export const everySetup = (vocabularies, languages = ALPHABET_IDS) =>
  languages.flatMap((language) =>
    CATEGORIES.flatMap((category) =>
      LENGTHS.flatMap((length) => setupsFor(vocabularies, { category, length, language })),
    ),
  );
