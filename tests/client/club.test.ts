import { expect, test } from 'vitest';
import { stillHere } from '$lib/client/club/presence';
import { closeReasonOf, raceOf } from '$lib/client/club/race';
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

test('a live round has closed by its clock, because all had finished, or at the word of a host', () => {
  const round = { seconds: 120, opensAt: '2100-01-04T12:00:00Z' };
  const early = '2100-01-04T12:01:00Z';
  expect(closeReasonOf({ ...round, closesAt: '2100-01-04T12:02:00Z' })).toBe('time');
  expect(closeReasonOf({ ...round, closesAt: early })).toBe('all_finished');
  expect(closeReasonOf({ ...round, closesAt: early, endedAt: early })).toBe('host');
});

test("a club's code is read from its link", () => {
  expect(cleanCode(' https://arcade.test/c/k7mp2xqd/screen?x#y ')).toBe('K7MP2XQD');
});

test('a member who polls is here until their time is up, and one with a socket stays', () => {
  const news = { here: ['a', 'b'], hereUntil: { b: 9000 } };
  expect(stillHere(news, 9000)).toEqual(['a', 'b']);
  expect(stillHere(news, 9001)).toEqual(['a']);
});
