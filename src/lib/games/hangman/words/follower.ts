import type { Follower } from '../../../kit/game';
import { wholeSeconds } from '../rules/view';
import { placesOfKey, type Event, type Guesses } from '../rules/word-state';
import type { View } from '../rules/word-view';

function guessEvents(before: Guesses, after: Guesses & { pattern: string }): Event[] {
  const found = [...after.right.slice(before.right.length)].map((letter): Event => ({
    type: letter === after.hinted ? 'hint' : 'right',
    letter,
    places: placesOfKey(letter, after.pattern),
  }));
  const missed = [...after.wrong].map((letter, at): Event => ({
    type: 'wrong',
    letter,
    count: at + 1,
  }));
  return [...found, ...missed.slice(before.wrong.length)];
}

export const follower: Follower<View, Event> = {
  project(view, ticks, pending) {
    const holdTicks = Math.max(0, view.holdTicks - ticks);
    const played = view.calm || view.paused ? 0 : Math.max(0, ticks - view.holdTicks);
    const ticksLeft = Math.max(0, view.ticksLeft - played);
    return { ...view, holdTicks, ticksLeft, secondsLeft: wholeSeconds(ticksLeft), pending };
  },

  isTimeUp: ({ ticksLeft, paused }) => ticksLeft === 0 && !paused,
  score: ({ points }) => points,
  hasClock: ({ calm }) => !calm,

  eventsBetween(before, after) {
    const { last, settled, number, secondsLeft } = after;
    if (last && settled > before.settled) {
      const { outcome, word, score } = last;
      const guesses = before.number === settled ? guessEvents(before, last) : [];
      return [...guesses, { type: 'ended', outcome, word, score }];
    }
    if (number !== before.number) return [];
    const events = guessEvents(before, after);
    if (secondsLeft < before.secondsLeft) events.push({ type: 'second', secondsLeft });
    return events;
  },
};
