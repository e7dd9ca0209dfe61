import type { Follower } from '../../kit/game';
import { HIDDEN, placesOf, type Event } from './rules/state';
import { TUNINGS } from './rules/tuning';
import { wholeSeconds, type View } from './rules/view';
import { rules } from './rules';

/** A `right` or `hint` event for each letter that was revealed between two views. */
function revealEvents(before: View, after: View): Event[] {
  const { hintPoints, pointsPerPlace } = TUNINGS[rules.version]!;
  const found = [...new Set(after.pattern)].filter(
    (letter) => letter !== HIDDEN && !before.pattern.includes(letter),
  );
  return found.map((letter) => {
    const places = placesOf(letter, after.pattern);
    return letter === after.hinted
      ? { type: 'hint', letter, places, points: -hintPoints }
      : { type: 'right', letter, places, points: places.length * pointsPerPlace };
  });
}

/**
 * Works out the clock and the events from the referee's views, as the browser has no word to run
 * the rules on.
 */
export const follower: Follower<View, Event> = {
  project(view, ticks, pending) {
    const ticksLeft = Math.max(0, view.ticksLeft - ticks);
    return { ...view, ticksLeft, secondsLeft: wholeSeconds(ticksLeft), pending };
  },

  isTimeUp: (view) => view.ticksLeft === 0,

  eventsBetween(before, after) {
    const { wrong, secondsLeft, outcome } = after;
    const events = revealEvents(before, after);
    for (let index = before.wrong.length; index < wrong.length; index++) {
      events.push({ type: 'wrong', letter: wrong[index]!, count: index + 1 });
    }
    if (secondsLeft < before.secondsLeft) events.push({ type: 'second', secondsLeft });
    if (outcome && !before.outcome) events.push({ type: 'ended', outcome });
    return events;
  },
};
