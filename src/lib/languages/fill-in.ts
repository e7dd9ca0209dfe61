// The build writes the calls to these functions: see scripts/languages/transform.ts.

/** A compiled message: its words, and the numbers of the values that go between them. */
export type Parts = readonly (string | number)[];

export const fillIn = (parts: Parts, values: readonly unknown[] = []): string =>
  parts.map((part) => (typeof part === 'number' ? values[part] : part)).join('');

/** For the words inside an element of a sentence, whose parts begin with that element's number. */
export const fillInElement = (parts: Parts, values?: readonly unknown[]): string =>
  fillIn(parts.slice(1), values);
