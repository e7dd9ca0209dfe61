import { readFileSync } from 'node:fs';
import PO from 'pofile';
import { compileTranslation, isEquivalent } from 'wuchale/compiler';
import { rulebook } from '../src/lib/games/rulebook';
import names from '../src/lib/languages/names.json' with { type: 'json' };

export type Message = InstanceType<typeof PO.Item>;

export const TRANSLATED_LANGUAGES = Object.keys(names).filter((language) => language !== 'en');

export const readCatalogue = (language: string): Message[] =>
  PO.parse(readFileSync(`src/locales/${language}.po`, 'utf8')).items;

/** The values of a `Speaker`'s messages, which wuchale takes for plain text. */
const namedValues = (text: string): string => String(text.match(/\{[a-z]+\}/g)?.sort());

/** Whether every form of a message is translated, and has the values and elements of the English. */
export function isTranslated({ msgid, msgid_plural, msgstr }: Message): boolean {
  const english = msgid_plural ?? msgid;
  const fits = (text: string): boolean =>
    text !== '' &&
    namedValues(text) === namedValues(english) &&
    isEquivalent(compileTranslation(english, ''), compileTranslation(text, ''));
  // wuchale knows a plural by its having several forms.
  return msgstr.length >= (msgid_plural ? 2 : 1) && msgstr.every(fits);
}

/** Every character that a card in Chinese can need, but for a chosen name's. */
export function chineseOnCards(): string {
  const isOnCards = ({ msgid, references }: Message): boolean =>
    rulebook.some(({ about }) => about.title === msgid) ||
    references.some((path) => path.startsWith('worker/') || path.endsWith('made-up-names.ts'));
  const texts = readCatalogue('zh')
    .filter(isOnCards)
    .flatMap(({ msgstr }) => msgstr);
  return [...new Set(texts.join('').replace(/[ -~]/g, ''))].join('');
}
