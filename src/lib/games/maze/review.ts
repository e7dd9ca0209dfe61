import { secondsBefore, secondsText, type Reviewer } from '../../kit/review';
import { exitOf, startOf, type Maze } from './rules/grid';
import { restTicks, type Event, type State } from './rules/state';
import { routeBetween } from './search';
import TrailMap from './TrailMap.svelte';
import type { Trail } from './trail';

const routes = new WeakMap<Maze, number[]>();

/** The tiles from the start to the exit. */
function routeOf(maze: Maze): number[] {
  if (!routes.has(maze)) routes.set(maze, routeBetween(maze, startOf(maze), exitOf(maze)));
  return routes.get(maze)!;
}

function stepsAlongRoute({ maze, thread, tile }: State): number {
  const route = routeOf(maze);
  return [...thread, tile].findLastIndex((walked, index) => walked === route[index]);
}

export const reviewer: Reviewer<State, Event, Trail> = {
  measure: { label: 'Steps along the route', of: stepsAlongRoute },
  momentsTitle: 'Wrong turns',
  Picture: TrailMap,

  /** Every tick on the clock is one of three: a step further along the route, astray, or standing. */
  study({ state, steps }) {
    const route = routeOf(state.maze);
    const onRoute = new Set(route);
    const walked = [state.tile];
    const turns: { tick: number; lostTicks: number }[] = [];
    let furthest = 0;
    let gaining = false;
    let astrayTicks = 0;
    let standingTicks = 0;
    let lastClock = state.clockTicks;
    let turn: (typeof turns)[number] | undefined;

    for (const { tick, events } of steps) {
      if (events.some(({ type }) => type === 'step')) {
        // Auto-walk takes several steps in a tick, of which the state has only the last.
        const along = onRoute.has(state.tile) ? state.thread.length : -1;
        gaining = along > furthest;
        furthest = Math.max(furthest, along);
        if (onRoute.has(state.from)) {
          turn = along < 0 ? { tick, lostTicks: 0 } : undefined;
          if (turn) turns.push(turn);
        }
        walked.push(state.from, state.tile);
      }
      // A quit takes no time.
      if (state.clockTicks <= 0 || state.clockTicks === lastClock) continue;
      lastClock = state.clockTicks;
      const moving = restTicks(state) <= 0;
      if (!onRoute.has(state.tile) || (moving && !gaining)) {
        astrayTicks++;
        if (turn) turn.lostTicks++;
      } else if (!moving) {
        standingTicks++;
      }
    }

    const facts = [
      { label: 'Time lost astray', value: secondsText(astrayTicks) },
      { label: 'Time lost standing', value: secondsText(standingTicks) },
      { label: 'Steps taken', value: state.steps },
      { label: 'Steps on the route', value: route.length - 1 },
    ];
    const moments = turns.map(({ tick, lostTicks }) => ({
      tick: secondsBefore(tick, 1),
      text: `This wrong turn cost ${secondsText(lostTicks)}.`,
    }));
    return { facts, moments, picture: { maze: state.maze, route, walked } };
  },
};
