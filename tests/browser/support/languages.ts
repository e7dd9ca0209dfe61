import { readCatalogue } from '../../../scripts/languages/catalogues';
import names from '../../../src/lib/languages/names.json' with { type: 'json' };

export const LANGUAGES = Object.keys(names);

const catalogues = new WeakMap();

/** From now on, the helpers that find things by their English look for `language` on this page. */
export function expectLanguage(page, language) {
  catalogues.set(page, readCatalogue(language));
  return page;
}

export const translated = (page, english) => catalogues.get(page)?.[english] ?? english;
