/** One line of visible text. Soft hyphens and the like come along with what is pasted. */
export const tidy = (text: string): string =>
  text
    .replace(/[^\S\ufeff]|\u0085/g, ' ')
    // The joiner holds an emoji together.
    .replace(/(?!\u200d\p{Extended_Pictographic})[\p{Cf}\p{Cc}\p{Cs}]/gu, '')
    .replace(/ +/g, ' ')
    .trim()
    .normalize();
