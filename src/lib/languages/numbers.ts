import { currentLanguage, type Language } from './language';

/** Chrome has no Macedonian numbers or dates. In figures, they are written as German ones are. */
export const localesOf = (language: Language): string[] => [language, 'de'];

/** Making a format takes as long as a frame's script, so each is kept. */
const formats: Record<string, Intl.NumberFormat> = {};

/** Such as 12,345 or, with one decimal, 0.5. */
export const numberText = (value: number, decimals = 0, language = currentLanguage()): string =>
  (formats[language + decimals] ??= new Intl.NumberFormat(localesOf(language), {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  })).format(value);
