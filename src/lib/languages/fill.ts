/** A message's context, which follows a `|`, is dropped. */
export const fill = (text: string, ...values: string[]): string =>
  text.split(' | ')[0]!.replace(/\{(\d)\}/g, (_, index: number) => values[index]!);
