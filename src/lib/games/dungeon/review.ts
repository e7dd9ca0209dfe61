import { withCommas } from '../../kit/about';
import type { Reviewer } from '../../kit/review';
import type { Event, Fight, State } from './rules/state';
import { floorOf } from './rules/tiles';
import { NAMES } from './text';

const MOST_FIGHTS = 5;

export const reviewer: Reviewer<State, Event> = {
  momentsTitle: 'The dearest fights',

  study({ state, steps }) {
    const fights: (Fight & { tick: number })[] = [];
    for (const { tick, events } of steps) {
      for (const event of events) if (event.type === 'fight') fights.push({ ...event, tick });
      // A fight that Undo took back cost nothing.
      fights.length = state.hero.beaten;
    }

    const { topFloor, keys, gold } = state.hero;
    const spentOn = (floor: number): number =>
      fights.reduce((sum, { place, cost }) => sum + (floorOf(place) === floor ? cost : 0), 0);
    const facts = [
      ...Array.from({ length: topFloor + 1 }, (_, floor) => ({
        label: `HP spent on floor ${floor + 1}`,
        value: withCommas(spentOn(floor)),
      })),
      { label: 'Keys left unused', value: keys.reduce((sum, count) => sum + count) },
      { label: 'Gold left unused', value: withCommas(gold) },
    ];
    const moments = fights
      .filter(({ cost }) => cost > 0)
      .sort((a, b) => b.cost - a.cost)
      .slice(0, MOST_FIGHTS)
      .map(({ tick, tile, place, cost }) => ({
        tick,
        text: `${NAMES[tile]}, on floor ${floorOf(place) + 1}, cost ${withCommas(cost)} HP.`,
      }));
    return { facts, moments };
  },
};
