import { secondsBefore, type Moment, type Reviewer } from '../../../kit/review';
import type { Event, State } from '../rules/word-state';

export const reviewer: Reviewer<State, Event> = {
  momentsTitle: 'Words that were missed',

  study({ state, steps }) {
    const moments: Moment[] = [];
    const counts = { right: 0, wrong: 0, hint: 0, second: 0, ended: 0 };
    let firstGuessAt: number | undefined;

    for (const { tick, events } of steps) {
      for (const event of events) {
        counts[event.type]++;
        if ('letter' in event) firstGuessAt ??= tick;
        if (event.type !== 'ended') continue;
        const from = state.calm ? firstGuessAt! : secondsBefore(firstGuessAt!, 1);
        if (event.outcome !== 'won') moments.push({ tick: from, text: event.word });
        firstGuessAt = undefined;
      }
    }

    const facts = [
      { label: 'Words right', value: `${counts.ended - moments.length}/${state.words.length}` },
      { label: 'Right guesses', value: counts.right },
      { label: 'Wrong guesses', value: counts.wrong },
      { label: 'Hints', value: counts.hint },
    ];
    return { facts, moments };
  },
};
