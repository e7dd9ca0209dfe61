import { expect, test } from 'vitest';
import { checkEntries, entriesIn } from '../../src/lib/word-lists/playable';
import { readWord } from '../../src/lib/word-lists/read-word';
import { freeTitle, titleOfFile } from '../../src/lib/word-lists/titles';

test.each([
  ...['I', 'heißen', "Wie geht's?", '(to) run', 'der Hund, -e', '¿Qué tal?', 'l’œuf', 'Łódź'],
  ...['CO₂', '1984', '5 €', 'Hawaiʻi', 'Việt Nam', 'сѐ уште', 'їжак', 'CD плеер', 'é'.repeat(40)],
])('%j is kept as it is spelt', (word) => expect(readWord(word)).toEqual({ word }));

test.each([
  [' der\u00a0 Hund\t', 'der Hund'],
  ['Ba\u0308r', 'Bär'],
  ['\ufeffSchild\u00adkröte', 'Schildkröte'],
  ['Скоп\u006aе', 'Скопје'],
  ['с\u00e8 уште', 'сѐ уште'],
])('%j is tidied to %s', (typed, word) => expect(readWord(typed)).toEqual({ word }));

test.each([
  [' ', 'too_short'],
  ['a'.repeat(41), 'too_long'],
  ['?!', 'not_letters'],
  ['cat 🐈', 'not_letters'],
  ['大熊猫', 'no_alphabet'],
  ['γάτα', 'no_alphabet'],
])('%j is refused as %s', (typed, problem) => expect(readWord(typed)).toEqual({ problem }));

const kept = (...pairs) =>
  checkEntries(pairs.map(([word, clue]) => ({ word, clue }))).words.map(Object.values);

test('answers that differ in case are two entries only if their clues differ', () => {
  const both = [
    ['Essen', 'food'],
    ['essen', 'to eat'],
  ];
  expect(kept(...both, ['ESSEN', 'food'], ['ESSEN'])).toEqual(both);
});

test('an answer that is given twice keeps each clue once', () => {
  expect(kept(['Bank'], ['Bank', 'bench'], ['Bank', 'bank'], ['Bank', 'bench'])).toEqual([
    ['Bank', 'bench; bank'],
  ]);
});

test('a word that every object has as a property has no clue of its own', () => {
  expect(entriesIn({ words: ['constructor'], clues: {} })).toEqual([{ word: 'constructor' }]);
});

test('the title that is offered is free, and not too long', () => {
  const lists = ['tiere 1.2', 'Tiere 1.2 (2)', 'x'.repeat(80)].map((title) => ({ title }));
  expect(freeTitle(titleOfFile('Tiere_1.2.xlsx'), lists)).toBe('Tiere 1.2 (3)');
  expect(freeTitle('x'.repeat(90), lists)).toBe(`${'x'.repeat(76)} (2)`);
});
