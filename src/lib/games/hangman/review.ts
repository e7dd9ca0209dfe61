import { secondsText, UNKNOWN, type Moment, type Reviewer } from '../../kit/review';
import type { Event, State } from './rules/state';

const GUESS_TEXTS = {
  right: (letter: string, time: string) => `${letter} was right, and took ${time}.`,
  wrong: (letter: string, time: string) => `${letter} was wrong, and took ${time}.`,
  hint: (letter: string, time: string) => `The hint gave ${letter}, and took ${time}.`,
};

export const reviewer: Reviewer<State, Event> = {
  measure: { label: 'Points', of: ({ points }) => points },
  momentsTitle: 'The guesses',

  study({ steps }) {
    const moments: Moment[] = [];
    const counts = { right: 0, wrong: 0, hint: 0 };
    let wrongTicks = 0;
    let lastAt = 0;

    for (const { tick, events } of steps) {
      for (const event of events) {
        if (!('letter' in event)) continue;
        const took = tick - lastAt;
        lastAt = tick;
        counts[event.type]++;
        if (event.type === 'wrong') wrongTicks += took;
        moments.push({
          tick: tick + 1,
          text: GUESS_TEXTS[event.type](event.letter, secondsText(took)),
        });
      }
    }

    const facts = [
      { label: 'Right guesses', value: counts.right },
      { label: 'Wrong guesses', value: counts.wrong },
      {
        label: 'Time a guess',
        value: moments.length > 0 ? secondsText(lastAt / moments.length) : UNKNOWN,
      },
      { label: 'Time on wrong guesses', value: secondsText(wrongTicks) },
    ];
    return { facts, moments };
  },
};
