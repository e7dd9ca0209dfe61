import { MAX_LIST_TITLE_LENGTH } from '../protocol/club-limits';
import { cleanText } from '../protocol/names';

/** Of a club's first list, if it is saved without one. */
export const DEFAULT_TITLE = 'Words';

export const cleanTitle = (typed: string): string => cleanText(typed, MAX_LIST_TITLE_LENGTH);

/** The same for titles that differ only in case or stray spaces. `Unit 1.1` is not `Unit 11`. */
export const titleKey = (typed: string): string => cleanTitle(typed).toLowerCase();

/** `wanted`, or the first of `wanted (2)`, `wanted (3)` and so on that no list has. */
export function freeTitle(wanted: string, lists: { title: string }[]): string {
  const taken = new Set(lists.map(({ title }) => titleKey(title)));
  for (let copy = 1; ; copy++) {
    const ending = copy > 1 ? ` (${copy})` : '';
    const start = wanted.slice(0, MAX_LIST_TITLE_LENGTH - ending.length);
    const title = cleanTitle(start + ending);
    if (!taken.has(titleKey(title))) return title;
  }
}

export const titleOfFile = (name: string): string =>
  cleanTitle(name.replace(/\.\w+$/, '').replaceAll('_', ' '));
