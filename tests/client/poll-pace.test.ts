import { expect, test } from 'vitest';
import { waitOf } from '$lib/client/club/poll-pace';

const round = { opensAt: new Date(5000).toISOString(), closesAt: new Date(600_000).toISOString() };
const pupil = { isHost: false, activity: 'watching', here: 31, round, now: 60_000 };

test.each([
  ['a pupil who waits for a round', { round: undefined }, 25, 45],
  ['a pupil in the countdown', { now: 0 }, 10, 10],
  ['a pupil at play', { activity: 'playing' }, 10, 10],
  ['a pupil whose guesses are requests', { activity: 'guessing' }, 40, 40],
  ['a pupil who has finished', {}, 25, 45],
  ['a pupil 10 s before the close', { now: 590_000, activity: 'guessing' }, 13, 13],
  ['a pupil whose podium is filling', { now: 605_000 }, 3, 45],
  ['a pupil after the podium', { now: 610_000 }, 25, 45],
  ['one of three friends', { here: 3 }, 3, 45],
  ['a host', { isHost: true }, 3, 45],
])('%s hears scores and is answered at a pace of their own', (_, page, least, most) => {
  expect(waitOf({ ...pupil, ...page })).toEqual({ least, most });
});
