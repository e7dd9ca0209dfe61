import { expect, test } from 'vitest';
import { letterIn } from '$lib/client/input/keyboard';
import { ALPHABET_IDS, ALPHABETS, alphabetOf } from '$lib/engine/alphabets';
import { KEY_ROWS } from '$lib/kit/key-rows';

test('English has 26 letters, Macedonian 31, all Cyrillic, and German 29', () => {
  expect(Object.values(ALPHABETS).map((letters) => new Set(letters).size)).toEqual([26, 31, 29]);
  expect(ALPHABETS.mk).toMatch(/^\p{sc=Cyrillic}+$/u);
});

test.for(ALPHABET_IDS)('the %s keys are its alphabet, each letter once', (alphabet) => {
  expect([...KEY_ROWS[alphabet].join('')].sort()).toEqual([...ALPHABETS[alphabet]].sort());
});

test('a list is German if any of its words is, and has no alphabet if it mixes scripts', () => {
  expect(['HUND', 'HUNDBÄR', 'HUNDКУЧЕ'].map(alphabetOf)).toEqual(['en', 'de', undefined]);
});

test.each([
  ['mk', 'љ', 'KeyQ', 'Љ'],
  ['mk', 'Ж', 'Backslash', 'Ж'],
  ['mk', 'к\u0301', 'Quote', 'Ќ'],
  ['de', 'ö', 'Semicolon', 'Ö'],
  ['de', 'ß', 'Minus', 'S'],
  ['en', 'Process', 'KeyA', 'A'],
])('in %s, %s is a letter', (alphabet, key, code, letter) => {
  expect(letterIn(alphabet, { key, code })).toBe(letter.charCodeAt(0));
});

test.each([
  ['en', 'љ'],
  ['en', 'ä'],
  ['en', 'ß'],
  ['de', 'ж'],
  ['mk', 'q'],
  ['mk', 'й'],
])('in %s, %s is foreign', (alphabet, key) => {
  expect(letterIn(alphabet, { key, code: 'KeyQ' })).toBe('foreign');
});

test.for(['1', ';', 'Dead', 'Shift', ' '])('%j is neither a letter nor foreign', (key) => {
  expect(letterIn('mk', { key, code: 'KeyQ' })).toBeUndefined();
});
