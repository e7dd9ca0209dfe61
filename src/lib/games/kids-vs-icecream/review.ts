import { secondsBefore, secondsText, shareText, type Reviewer } from '../../kit/review';
import { FINISH_X, type Event, type State } from './rules/state';

const MOST_CALLS = 5;

interface Call {
  tick: number;
  level: number;
  /** How soon the kid would have reached the truck. */
  ticksAway: number;
  arrived?: boolean;
}

export const reviewer: Reviewer<State, Event> = {
  momentsTitle: 'The closest calls',

  study({ state, steps }) {
    /** Each level's closest, so that one bad patch does not fill the list. */
    const calls = new Map<number, Call>();
    let hits = 0;
    let spills = 0;
    let stickyTicks = 0;

    for (const { tick, events } of steps) {
      const { level, tuning } = state;
      for (const event of events) {
        if (event.type === 'spill') spills++;
        if (event.type === 'fire') stickyTicks += event.spills * tuning.spill.reloadTicks;
        if (event.type === 'over') calls.set(level, { tick, level, ticksAway: 0, arrived: true });
        if (event.type !== 'hit') continue;
        hits++;
        const pxAway = FINISH_X - (event.kid.x + tuning.pushBackPx);
        const ticksAway = Math.max(0, pxAway / event.kid.pxPerTick);
        if (ticksAway < (calls.get(level)?.ticksAway ?? Infinity)) {
          calls.set(level, { tick, level, ticksAway });
        }
      }
    }

    const facts = [
      { label: 'Hits', value: hits },
      { label: 'Spills', value: spills },
      { label: 'Accuracy', value: shareText(hits, hits + spills) },
      { label: 'Time lost reloading', value: secondsText(stickyTicks) },
    ];
    const moments = [...calls.values()]
      .sort((a, b) => a.ticksAway - b.ticksAway || b.tick - a.tick)
      .slice(0, MOST_CALLS)
      .map(({ tick, level, ticksAway, arrived }) => ({
        tick: secondsBefore(tick, 3),
        text: arrived
          ? `On level ${level}, a kid reached the truck.`
          : `On level ${level}, a kid was ${secondsText(ticksAway)} from the truck.`,
      }));
    return { facts, moments };
  },
};
