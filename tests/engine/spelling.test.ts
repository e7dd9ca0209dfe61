import { expect, test } from 'vitest';
import { isKey, keySetFor, keysOf, spell, typedForm } from '../../src/lib/engine/spelling';
import { dealWords, isWordSetup } from '../../src/lib/engine/word-setup';
import { readWordKey } from '../../src/lib/kit/word-keys';

const seed = '0'.repeat(32);

test.each([
  ["l'été", 'LETE'],
  ['mañana', 'MANANA'],
  ['heißen', 'HEISSEN'],
  ['süß', 'SÜSS'],
  ['sœur', 'SOEUR'],
  ['Łódź', 'LODZ'],
  ['das T-Shirt', 'DASTSHIRT'],
  ['CO2', 'CO'],
  ['1984', '1984'],
  ['ѓеврек и ќебе', 'ЃЕВРЕКИЌЕБЕ'],
  ['сѐ', 'СЕ'],
  ['мо\u0301й', 'МОЙ'],
  ['Ba\u0308r', 'BÄR'],
  ['狗!', ''],
])('%s is typed as %s', (answer, keys) => expect(typedForm(answer)).toBe(keys));

test('an answer keeps its spelling, and its spaces and signs need no key', () => {
  expect(spell('ß é-2')).toEqual([
    { text: 'ß', keys: 'SS' },
    { text: ' ', keys: '' },
    { text: 'é', keys: 'E' },
    { text: '-', keys: '' },
    { text: '2', keys: '' },
  ]);
});

test('every key that a letter needs is an action that types itself', () => {
  const letters = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  const untypable = letters.filter((letter) =>
    [...keysOf(letter)].some((key) => !isKey(key.charCodeAt(0))),
  );
  expect(untypable).toEqual([]);
});

test("a word's keys are those of its whole list, in its own script", () => {
  const list = ['der Hund', 'süß', 'мышь', 'куче'];
  expect(keySetFor('der Hund', list)).toEqual({ alphabet: 'de', extra: '' });
  expect(keySetFor('куче', list)).toEqual({ alphabet: 'mk', extra: 'ЫЬ' });
  expect(keySetFor('cat', ['1984'])).toEqual({ alphabet: 'en', extra: '0123456789' });
});

test.each([
  ['é', 'E'.charCodeAt(0)],
  ['ß', 'S'.charCodeAt(0)],
  ['ж', 'foreign'],
  ['2', undefined],
  ['Shift', undefined],
])('a typed %s is read as %s', (key, read) => {
  expect(readWordKey({ alphabet: 'en', extra: '' }, { key, code: '' })).toBe(read);
});

test('a setup of words has a seed and at least one answer that can be typed', () => {
  expect(isWordSetup(dealWords(seed, { calm: true }, [{ word: 'süß', clue: '甜' }]))).toBe(true);
  expect(dealWords(seed, undefined, [])).toMatchObject({ problem: 'too_few_words' });
  for (const words of [[], [{ word: '?' }], [{ word: 'a'.repeat(41) }], [null], 'cat'])
    expect(isWordSetup({ seed, words })).toBe(false);
});
