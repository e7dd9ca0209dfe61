export type Language = 'en' | 'mk' | 'de' | 'zh';

/** The language of the page, which `<html lang>` says. Outside a browser it is English. */
export const currentLanguage = (): Language =>
  (globalThis.document?.documentElement.lang.slice(0, 2) ?? 'en') as Language;
