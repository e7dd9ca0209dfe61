import { mk as listed } from 'washyourmouthoutwithsoap/data/build.json';

/**
 * The public list was translated from English by a machine, so it has words such as ball and
 * rooster, and lacks the commonest oaths. The three lists here are model-written.
 */
const INNOCENT = `абортус бакнување бестијален бестијалност ванг глупости граба грабне гради дик
  дремка дупка дупки задебелување замаглување измамник изнервирани крвав кун магариња миксер
  навртување пекол петел петлите писење пискам поп посрамен приколки прирабница проклето пружи пубе
  роговиден ситни скинка скитам смрдеа страст тит топка топки турдар уличари фанни црнец
  ѕвонче`.split(/\s+/);
const MISSING = `гомна гомнар гомно дркаџија дркач ебач ебе еби ебига ебисе кур курац курви пизда
  шупак`.split(/\s+/);
/** In Latin letters these are names, or words of other languages. */
const INNOCENT_IN_LATIN = 'ebe ebi gaz kur moca mocha naci peder'.split(' ');

const CYRILLIC = 'абвгдезијклмнопрстуфхцѓжќчш';
const PLAIN_LATIN = 'abvgdezijklmnoprstufhcgzkcs';
const TWO_LETTERS: Record<string, string> = { љ: 'lj', њ: 'nj', џ: 'dz' };
const WITH_AN_H: Record<string, string> = { ж: 'zh', ч: 'ch', ш: 'sh' };

const toLatin = (letter: string): string =>
  TWO_LETTERS[letter] ?? PLAIN_LATIN[CYRILLIC.indexOf(letter)] ?? letter;

/** Macedonian is often typed in Latin letters, with ч as c or as ch. */
const latinSpellings = (word: string): string[] => [
  [...word].map(toLatin).join(''),
  [...word].map((letter) => WITH_AN_H[letter] ?? toLatin(letter)).join(''),
];

/** The article is an ending, which the word's last letter decides. */
const ARTICLES: Record<string, string> = { а: 'та', е: 'то', о: 'то', и: 'те' };
const withArticle = (word: string): string => word + (ARTICLES[word.at(-1)!] ?? 'от');

const cyrillic = [...listed, ...MISSING]
  .filter((word) => /^\p{sc=Cyrillic}+$/u.test(word) && !INNOCENT.includes(word))
  .flatMap((word) => [word, withArticle(word)]);

export const MACEDONIAN_WORDS = [
  ...cyrillic,
  ...cyrillic.flatMap(latinSpellings).filter((word) => !INNOCENT_IN_LATIN.includes(word)),
];
