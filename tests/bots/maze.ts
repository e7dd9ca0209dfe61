import { pick } from '../../src/lib/engine/random';
import {
  beside,
  exitOf,
  isOpen,
  opposite,
  WAYS,
  waysOn,
  type Maze,
  type Way,
} from '../../src/lib/games/maze/rules/grid';
import { restTicks, type State } from '../../src/lib/games/maze/rules/state';
import { chance, drawReaction, type Bots } from './bot';

/** Judging a fork by eye goes wrong this many times as often as pressing a key does. */
const FORK_DIFFICULTY = 5;
/** A wrong branch is seen to be wrong at its dead end, or after this many steps. */
const STRAY_STEPS = 30;

/** For every path tile, the way towards the exit. It floods outwards, unlike the game's search. */
export function signposts(maze: Maze) {
  const posts = new Map<number, Way | null>([[exitOf(maze), null]]);
  for (const [tile] of posts) {
    for (const way of WAYS) {
      const next = beside(maze, tile, way);
      if (isOpen(maze, tile, way) && !posts.has(next)) posts.set(next, opposite(way));
    }
  }
  return posts;
}

/** The steps from `tile` to the exit. */
export function routeFrom(maze: Maze, tile: number, posts = signposts(maze)) {
  const ways: Way[] = [];
  for (let way; (way = posts.get(tile)); tile = beside(maze, tile, way)) ways.push(way);
  return ways;
}

const mayStep = (state: State) => state.phase === 'walking' && restTicks(state) >= 0;

export const bots: Bots<State> = {
  /**
   * Sees the whole maze once the clock starts. Stops to think at the start, at each fork and before
   * turning round; sometimes takes a wrong branch at a fork that is new to it, and sometimes misses a bend.
   */
  skilled(skill, random) {
    let posts, planned, dueTick;
    let strayLeft = 0;
    const walked = new Set();

    function plan({ maze, tile, heading, steps }: State) {
      const right = (posts ??= signposts(maze)).get(tile);
      const onward = waysOn(maze, tile, heading);
      const fork = onward.length > 1;
      const wrong = onward.filter((way) => way !== right);
      const unknown = fork && !walked.has(tile);
      walked.add(tile);
      if (unknown && strayLeft === 0 && chance(random, skill.errorRate * FORK_DIFFICULTY)) {
        strayLeft = STRAY_STEPS;
      }
      strayLeft = wrong.length > 0 ? Math.max(0, strayLeft - 1) : 0;
      const way = strayLeft > 0 ? pick(random, wrong) : right;
      const missed = way !== heading && chance(random, skill.errorRate);
      return { way, stops: steps === 0 || fork || missed || way === opposite(heading) };
    }

    return (state, tick) => {
      if (!mayStep(state)) return [];
      if (!planned) {
        planned = plan(state);
        dueTick = tick + (planned.stops ? drawReaction(skill, random) : 0);
      }
      if (tick < dueTick) return [];
      const { way } = planned;
      planned = undefined;
      return [way];
    };
  },
  mindless: {
    'mashing keys': (random) => (state) => (mayStep(state) ? [pick(random, WAYS)] : []),
    'one hand on the hedge': () => (state) => {
      if (!mayStep(state)) return [];
      const turns = [0, 1, 2, 3].map((turn) => WAYS[(state.heading + 2 + turn) % WAYS.length]);
      return [turns.find((way) => isOpen(state.maze, state.tile, way))];
    },
  },
};
