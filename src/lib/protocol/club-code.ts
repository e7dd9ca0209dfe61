/** Without 0, O, 1, I and L, which are taken for each other. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_LENGTH = 8;

const CYRILLIC_LOOK_ALIKES = 'АВЕЗЅЈКМНРСТУХ';
const LATIN_ORIGINALS = 'ABE3SJKMHPCTYX';

/** A code as it is stored, from one that was typed in any case and spacing, or from a pasted link. */
export function cleanCode(typed: string): string {
  const text = /\/c\/([^/?#\s]+)/.exec(typed)?.[1] ?? typed;
  return [...text.normalize('NFKC').toUpperCase()]
    .map((sign) => LATIN_ORIGINALS[CYRILLIC_LOOK_ALIKES.indexOf(sign)] ?? sign)
    .join('')
    .replace(/[\s\p{P}\p{Cf}\u2212]/gu, '');
}

/** Such as `K7MP-2XQD`, which is easier to read out and to copy. */
export const codeText = (code: string): string =>
  `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;

export const clubPath = (code: string): string => `/c/${code}`;

/** After the `#`, the seat's code stays out of any log. */
export const seatPath = (code: string, seat: string): string => `${clubPath(code)}#seat=${seat}`;
