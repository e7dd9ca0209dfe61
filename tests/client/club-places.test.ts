import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bestsFor } from '$lib/client/club/bests';
import { classProgressOf, lastTimeOf } from '$lib/client/club/progress';
import { placesFor, showsEverybody } from '$lib/protocol/club-places';

/** Rows for these scores, which are highest first. Each id is its row's number, from 1. */
const rowsOf = (scores) =>
  scores.map((score, index) => ({ id: `${index + 1}`, rank: scores.indexOf(score) + 1, score }));
const falling = (length) => Array.from({ length }, (_, index) => 100 - index);
const ROOM = { seesAll: false };
const pupil = (number) => ({ seesAll: false, you: `${number}` });
const listed = (rows, viewer) => placesFor(rows, viewer).listed.map(({ id }) => Number(id));
const placeOf = (scores, number) => placesFor(rowsOf(scores), pupil(number)).own?.rank;

describe('in a class of 24', () => {
  const rows = rowsOf(falling(24));

  test('the room sees the first five', () => {
    expect(listed(rows, ROOM)).toEqual([1, 2, 3, 4, 5]);
  });

  test('the twelfth sees the first five and their own place, and the thirteenth only the five', () => {
    expect(listed(rows, pupil(12))).toEqual([1, 2, 3, 4, 5, 12]);
    expect(listed(rows, pupil(13))).toEqual([1, 2, 3, 4, 5]);
    expect(placesFor(rows, pupil(12)).known).toHaveLength(12);
  });

  test('whoever sees all sees the last too', () => {
    expect(placesFor(rows, { seesAll: true, you: '24' })).toMatchObject({
      listed: rows,
      own: { rank: 24 },
    });
  });
});

test('a club shows everybody if it has five members or fewer, or has chosen to', () => {
  expect(showsEverybody(false, 5)).toBe(true);
  expect(showsEverybody(false, 6)).toBe(false);
  expect(showsEverybody(true, 200)).toBe(true);
});

test('the middle one of an odd number is in the upper half', () => {
  expect([4, 5].map((number) => placeOf(falling(7), number))).toEqual([4, undefined]);
});

test("those who are level across the half's edge all see the better place", () => {
  const scores = [9, 8, 5, 5, 5, 1];
  expect([3, 4, 5, 6].map((number) => placeOf(scores, number))).toEqual([3, 3, 3, undefined]);
});

test('a share of the last place is no place, unless all are level', () => {
  expect(placeOf([9, 5, 5, 5, 5, 5], 2)).toBeUndefined();
  expect(placeOf([5, 5, 5, 5, 5, 5], 6)).toBe(1);
});

test('if everybody scored 0, nobody is named', () => {
  const rows = rowsOf(Array(8).fill(0));
  expect([listed(rows, ROOM), listed(rows, pupil(1))]).toEqual([[], []]);
});

test('a racer who has come some way has a place before they have a score', () => {
  const rows = [0.7, 0.4, 0, 0].map((share, n) => ({
    id: `${n + 1}`,
    rank: n + 1,
    score: 0,
    share,
  }));
  expect(listed(rows, ROOM)).toEqual([1, 2]);
});

test('the room cannot tell the last by who is missing', () => {
  expect(listed(rowsOf(falling(7)), ROOM)).toEqual([1, 2, 3, 4, 5]);
  expect(listed(rowsOf(falling(6)), ROOM)).toEqual([1, 2, 3, 4]);
});

test('a long tie at the top is counted, since listing it would single out the rest', () => {
  const places = placesFor(rowsOf([...Array(20).fill(9), 4, 3, 2, 1]), ROOM);
  expect([places.listed.length, places.alsoLevel]).toEqual([5, 15]);
});

test("a table's half is of those who have points", () => {
  const rows = [4, 3, 2, 1, 0, 0, 0, 0].map((points, n) => ({
    id: `${n + 1}`,
    rank: n + 1,
    points,
  }));
  expect(listed(rows, pupil(4))).toEqual([1, 2]);
});

test('whatever the scores, a pupil sees no place below the half, and equals are treated alike', () => {
  const results = fc.array(fc.nat(6), { minLength: 1, maxLength: 30 });
  fc.assert(
    fc.property(results, fc.nat(), (unsorted, pick) => {
      const scores = unsorted.toSorted((a, b) => b - a);
      const { known } = placesFor(rowsOf(scores), pupil((pick % scores.length) + 1));
      for (const { score } of known) {
        expect(scores.filter((other) => other > score).length).toBeLessThan(scores.length / 2);
        expect(known.filter((row) => row.score === score)).toHaveLength(
          scores.filter((other) => other === score).length,
        );
      }
    }),
  );
});

test("of the bests, a member sees their own and each game's leaders", () => {
  const bests = [
    { id: '1', scores: { maze: 9, dungeon: 1 } },
    { id: '2', scores: { maze: 1, dungeon: 2 } },
    { id: '3', scores: { maze: 2, dungeon: 3 } },
    { id: '4', scores: { maze: 8, dungeon: 4 } },
    { id: '5', scores: {} },
  ];
  expect(bestsFor(bests, pupil(3))).toEqual([{ id: '1', scores: { maze: 9 } }, bests[2], bests[3]]);
  expect(bestsFor(bests, { seesAll: true, you: '3' })).toEqual(bests);
});

test("the class's bar keeps checked words apart, and no page can claim more than the list has", () => {
  const rows = [{ score: 7 }, { score: 2, playing: true }, { score: 9999, playing: true }];
  expect(classProgressOf({ wordCount: 10 }, rows)).toEqual({
    checked: 7,
    provisional: 12,
    total: 30,
  });
});

test('last time is the latest earlier round on the same terms that the member played', () => {
  const round = (id, day, terms = {}) => {
    return { id, game: 'maze', seconds: 60, opensAt: `2100-01-0${day}T12:00:00Z`, ...terms };
  };
  const rounds = [
    round('later', 9),
    round('this', 8),
    round('longer', 7, { seconds: 120 }),
    round('of words', 6, { words: 'Animals' }),
    round('cancelled', 5, { cancelled: true }),
    round('missed', 4),
    round('last', 3),
    round('older', 2),
  ];
  expect(lastTimeOf(rounds[1], rounds, (id) => id !== 'missed').id).toBe('last');
});
