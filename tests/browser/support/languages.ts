import { readCatalogue } from '../../../scripts/catalogues';
import names from '../../../src/lib/languages/names.json' with { type: 'json' };

export const LANGUAGES = Object.keys(names);

const catalogues = new WeakMap();

/** A label's message has its input in it, and a button's has its icon. */
const wordsOf = (text) => text.replace(/<\d+\/>/g, '').trim();

/** From now on, the helpers that find things by their English look for `language` on this page. */
export function expectLanguage(page, language) {
  const messages = readCatalogue(language).filter(({ msgctxt }) => !msgctxt);
  catalogues.set(
    page,
    new Map(messages.map(({ msgid, msgstr }) => [wordsOf(msgid), wordsOf(msgstr[0])])),
  );
  return page;
}

export const translated = (page, english) => catalogues.get(page)?.get(english) || english;
