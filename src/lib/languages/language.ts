import type names from './names.json';

export type Language = keyof typeof names;

type Host = { document?: { documentElement: { lang: Language } } };

/**
 * The language of the page, which src/app.html chose and wrote into `<html lang>`. It never changes
 * while the page is open. Outside a browser it is English.
 */
export const currentLanguage = (): Language =>
  (globalThis as Host).document?.documentElement.lang ?? 'en';
