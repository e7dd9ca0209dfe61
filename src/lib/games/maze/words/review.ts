import { secondsText, UNKNOWN, type Moment, type Reviewer } from '../../../kit/review';
import type { WordEvent, WordState } from '../rules/words';

export const reviewer: Reviewer<WordState, WordEvent> = {
  measure: { label: 'Right words', of: ({ rightCount }) => rightCount },
  momentsTitle: 'Wrong turns',

  study({ state, steps }) {
    const moments: Moment[] = [];
    let [askedAt, thinkingTicks, longestStreak] = [0, 0, 0];
    for (const { tick, events } of steps) {
      longestStreak = Math.max(longestStreak, state.streak);
      for (const { type } of events) {
        if (type === 'fork') askedAt = tick + 1;
        if (type === 'right' || type === 'stray') thinkingTicks += tick - askedAt;
        if (type !== 'stray') continue;
        const { clue, word } = state.forks[state.at]!;
        // Isolated, or a clue that is written from right to left would swap sides with its answer.
        moments.push({ tick: askedAt, text: [`\u2068${clue}\u2069`, word].join(' = ') });
      }
    }

    const asked = state.choices.length;
    const facts = [
      { label: 'Right words', value: `${state.rightCount}/${asked}` },
      { label: 'Most in a row', value: longestStreak },
    ];
    const time = asked > 0 ? secondsText(thinkingTicks / asked) : UNKNOWN;
    if (!state.calm) facts.push({ label: 'Time for a choice', value: time });
    return { facts, moments };
  },
};
