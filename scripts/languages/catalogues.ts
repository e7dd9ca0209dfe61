import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { compileTranslation, isEquivalent } from 'wuchale/compiler';
import names from '../../src/lib/languages/names.json' with { type: 'json' };
import type { Message } from './transform.ts';

/** A text, or a plural's text for each of the language's forms. Empty until it is translated. */
export type Translation = string | Record<string, string>;
export type Catalogue = Record<string, Translation>;

export const TRANSLATED_LANGUAGES = Object.keys(names).filter((language) => language !== 'en');

const pathOf = (language: string): string => `src/lib/languages/catalogues/${language}.json`;

export const readCatalogue = (language: string): Catalogue =>
  existsSync(pathOf(language)) ? JSON.parse(readFileSync(pathOf(language), 'utf8')) : {};

export function writeCatalogue(language: string, catalogue: Catalogue): void {
  const sorted = Object.entries(catalogue).sort(([a], [b]) => (a < b ? -1 : 1));
  writeFileSync(pathOf(language), `${JSON.stringify(Object.fromEntries(sorted), null, 2)}\n`);
}

const pluralForms = (language: string): string[] =>
  new Intl.PluralRules(language).resolvedOptions().pluralCategories;

export const blankFor = ({ english }: Message, language: string): Translation =>
  english.length > 1 ? Object.fromEntries(pluralForms(language).map((form) => [form, ''])) : '';

const compile = (text: string): ReturnType<typeof compileTranslation> =>
  compileTranslation(text, '');

/** Whether a translation is all there, and has the values and elements of the English. */
export function fits(message: Message, language: string, translation?: Translation): boolean {
  const texts =
    typeof translation === 'object'
      ? pluralForms(language).map((form) => translation[form])
      : [translation];
  const english = compile(message.english.at(-1)!);
  return (
    typeof translation === typeof blankFor(message, language) &&
    texts.every((text) => text && isEquivalent(english, compile(text)))
  );
}

/** A message in a language. Where the catalogue has nothing that fits, it is in English. */
export function translate(message: Message, language: string, catalogue: Catalogue): Translation {
  const [one, other] = message.english as [string, string?];
  const translation = catalogue[message.key];
  if (fits(message, language, translation)) return translation!;
  return other === undefined ? one : { one, other };
}

/** What `fillIn` or `plural` is given. */
export const partsCode = (translation: Translation): string =>
  JSON.stringify(typeof translation === 'string' ? [compile(translation)].flat() : translation);
