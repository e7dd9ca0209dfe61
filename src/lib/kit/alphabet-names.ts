import type { Alphabet } from '../engine/alphabets';

export const ALPHABET_NAMES: Record<Alphabet, string> = {
  en: 'English',
  mk: 'Macedonian',
  de: 'German',
};
