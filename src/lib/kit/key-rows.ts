import type { Alphabet } from '../engine/alphabets';

/** Each alphabet as its own keyboard lays it out. */
// @wc-ignore
export const KEY_ROWS: Record<Alphabet, readonly [string, string, string]> = {
  en: ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'],
  mk: ['ЉЊЕРТЅУИОПШЃ', 'АСДФГХЈКЛЧЌЖ', 'ЗЏЦВБНМ'],
  de: ['QWERTZUIOPÜ', 'ASDFGHJKLÖÄ', 'YXCVBNM'],
};
