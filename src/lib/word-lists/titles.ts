import { MAX_LIST_TITLE_LENGTH } from '../protocol/club-limits';
import { cleanText } from '../protocol/names';

/** Of a club's first list, if it is saved without one. */
export const DEFAULT_TITLE = 'Words';

export const cleanTitle = (typed: string): string => cleanText(typed, MAX_LIST_TITLE_LENGTH);

/** The same for titles that differ only in case or stray spaces. `Unit 1.1` is not `Unit 11`. */
export const titleKey = (typed: string): string => cleanTitle(typed).toLowerCase();
