import { expect, test } from 'vitest';
import { raceOf } from '$lib/client/club/race';
import { decodeTextFile } from '$lib/client/club/text-file';
import { cleanCode } from '$lib/protocol/club-code';

const members = ['a', 'b', 'c', 'd'].map((id) => ({ id, name: id }));
const standing = (round, entries, claims) =>
  raceOf({ id: 'r', ...round }, members, { entries, others: [] }, claims).map(
    ({ id, rank, score, playing }) => [id, rank, score, playing],
  );

test("a verdict takes the place of its player's claim, and another round's claim is ignored", () => {
  const entries = [{ id: 'a', score: 5, begun: 1, finished: 1 }];
  const claims = {
    a: { round: 'r', score: 9999 },
    b: { round: 'r', score: 7 },
    c: { round: 'earlier', score: 50 },
  };
  expect(standing({}, entries, claims)).toEqual([
    ['b', 1, 7, true],
    ['a', 2, 5, false],
  ]);
});

test('a running score adds to a list, and pace orders those with one score', () => {
  const entries = [{ id: 'a', score: 5, begun: 2, finished: 1 }];
  const claims = {
    a: { round: 'r', score: 2 },
    b: { round: 'r', score: 0, pace: 3 },
    c: { round: 'r', score: 0, pace: 8 },
    d: { round: 'r', score: 0, pace: 8 },
  };
  expect(
    standing({ list: true }, entries, claims).map(([id, rank, score]) => [id, rank, score]),
  ).toEqual([
    ['a', 1, 7],
    ['c', 2, 0],
    ['d', 2, 0],
    ['b', 4, 0],
  ]);
});

test.each([
  ['UTF-8 with a BOM', Buffer.from('\ufeffмачка\nKäse'), 'мачка\nKäse'],
  ['UTF-16', Buffer.from('\ufeffмачка', 'utf16le'), 'мачка'],
  ['big-endian UTF-16', Buffer.from('\ufeffмачка', 'utf16le').swap16(), 'мачка'],
  ['Windows-1251', Buffer.from('ece0f7eae0', 'hex'), 'мачка'],
  ['Windows-1252', Buffer.from('Käse\nFüße\nBär\nÖl', 'latin1'), 'Käse\nFüße\nBär\nÖl'],
  ['a workbook', Buffer.from('504b03041400060008', 'hex'), undefined],
])('a file of words in %s', (_, bytes, text) => {
  expect(decodeTextFile(bytes)).toBe(text);
});

test("a club's code is read from its link", () => {
  expect(cleanCode(' https://arcade.test/c/k7mp2xqd/screen?x#y ')).toBe('K7MP2XQD');
});
