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

/** What is on the page, or was painted, in Latin letters. Names and keys are left out. */
export function latinWords(page) {
  return page.evaluate(() => {
    const texts = (window.canvasText ?? []).map(({ text }) => text);
    for (const part of document.querySelectorAll('title, body :not(script, noscript)')) {
      if (part.closest('[translate=no]')) continue;
      const own = [...part.childNodes].filter((node) => node instanceof Text);
      const said = ['aria-label', 'placeholder', 'title'].map((name) => part.getAttribute(name));
      texts.push(...own.map(({ data }) => data), ...said);
    }
    return [...new Set(texts.join(' ').match(/[A-Za-z]{3,}/g))];
  });
}
