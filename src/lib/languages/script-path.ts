const LANGUAGE_FOLDER = /(\/[a-z]{2})?(?=\/(entry|nodes|chunks)\/)/;

/** Where a built script is in another language. Each but English has a folder of its own. */
export const scriptPathIn = (language: string, path: string): string =>
  path.replace(LANGUAGE_FOLDER, language === 'en' ? '' : `/${language}`);
