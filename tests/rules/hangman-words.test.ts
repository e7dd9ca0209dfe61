import { describe, expect, test } from 'vitest';
import { PRACTICE_WORDS } from '$lib/games/hangman/practice-words';
import { CATEGORIES, isSetup, LENGTHS } from '$lib/games/hangman/rules/setup';
import { RANKED_WORDS } from '../../src/lib/games/hangman/dealer.server';
import { isOffensive } from '../../worker/offensive';
import { IS_WORD, translatesAs, UN_CAPITALS } from './support/dictionaries';
import { everySetup, wordsFor } from './support/hangman-words';

const wordsOf = (setups) => setups.map(({ word }) => word);
const bothListsOf = (language) =>
  [RANKED_WORDS, PRACTICE_WORDS].flatMap((lists) => everySetup(lists, [language]));

const isCapital = (word) => UN_CAPITALS.includes(word);
const IS_CAPITAL = {
  en: isCapital,
  mk: IS_WORD.mk,
  // The German dictionary lacks many capitals that keep their own spelling.
  de: (word) => IS_WORD.de(word) || isCapital(word),
};

test('capitals are checked against the 193 members of the UN', () => {
  expect(UN_CAPITALS).toHaveLength(193);
});

test('the dictionaries refuse a misspelling and a wrong meaning', () => {
  expect([IS_WORD.en('GIRAFE'), IS_WORD.mk('ЖИРАФФА'), IS_WORD.de('KAFER')]).not.toContain(true);
  expect([translatesAs('老虎', 'TIGER'), translatesAs('熊猫', 'TIGER')]).toEqual([true, false]);
});

describe.each([
  ['en', 1500],
  ['mk', 500],
  ['de', 500],
])('in %s', (language, leastRanked) => {
  const setups = bothListsOf(language);

  test(`there are ${leastRanked} ranked words or more`, () => {
    expect(everySetup(RANKED_WORDS, [language]).length).toBeGreaterThanOrEqual(leastRanked);
  });

  test('every category has words of every length', () => {
    for (const category of CATEGORIES) {
      for (const length of LENGTHS) {
        const count = (lists) => wordsFor(lists, { category, length, language }).length;
        expect(count(RANKED_WORDS), `${category} ${length}`).toBeGreaterThanOrEqual(9);
        expect(count(PRACTICE_WORDS), `${category} ${length}`).toBeGreaterThanOrEqual(2);
      }
    }
  });

  test('every entry can be dealt and played', () => {
    const texts = [RANKED_WORDS, PRACTICE_WORDS].flatMap((lists) => Object.values(lists[language]));
    expect(setups).toHaveLength(texts.join(' ').match(/\S+/g).length);
    expect(setups.filter((setup) => !isSetup(setup))).toEqual([]);
  });

  test('no word is there twice, so no practice word is ranked', () => {
    expect(wordsOf(setups).filter((word, index, all) => all.indexOf(word) < index)).toEqual([]);
  });

  test('every word is spelt as the dictionary has it', () => {
    const isRight = ({ category, word }) =>
      (category === 'capitals' ? IS_CAPITAL : IS_WORD)[language](word);
    expect(wordsOf(setups.filter((setup) => !isRight(setup)))).toEqual([]);
  });

  test('no word is one that the name filter refuses', () => {
    expect(wordsOf(setups).filter(isOffensive)).toEqual([]);
  });
});

test('every English word has a Chinese meaning that the dictionary bears out', () => {
  const unconfirmed = bothListsOf('en').filter(({ word, meaning }) => !translatesAs(meaning, word));
  expect(unconfirmed).toEqual([]);
});
