/** Puts each value in the place of its `{name}`. A message's context, which follows a `|`, is dropped. */
export const fill = (text: string, values: Record<string, string> = {}): string =>
  text.split(' | ')[0]!.replace(/\{(\w+)\}/g, (_, name: string) => values[name]!);
