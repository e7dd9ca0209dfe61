// What a beginner would write to play a game: something that knows the right key, and a way to time it.
import { MS_PER_TICK } from '../../src/lib/engine/time';
import { controls as charInvaders } from '../../src/lib/games/char-invaders/controls';
import { controls as colorstack } from '../../src/lib/games/colorstack/controls';
import { controls as kidsVsIcecream } from '../../src/lib/games/kids-vs-icecream/controls';
import { awaitsPress, LAUNCHER } from '../../src/lib/games/kids-vs-icecream/rules/state';
import { controls as maze } from '../../src/lib/games/maze/controls';
import { waysOn } from '../../src/lib/games/maze/rules/grid';
import { restTicks } from '../../src/lib/games/maze/rules/state';
import { fraction } from './bot';
import { bestColumn } from './colorstack';
import { lead } from './kids-vs-icecream';
import { routeFrom } from './maze';

const CONTROLS = {
  colorstack,
  'char-invaders': charInvaders,
  'kids-vs-icecream': kidsVsIcecream,
  maze,
};
const IDLE = { pressed: [], held: [], letters: [], pointer: null, taps: [], swipes: [] };
const ARROWS = [undefined, 'left', 'down', 'right', 'up'];
/** A page's timer rings up to this late. */
const LATENESS_MS = 4;

/** A player whose `hands` give gestures, which pass through the game's own controls. */
export function atControls(game, hands) {
  const controller = CONTROLS[game].createController({});
  return (state, tick) => controller(state, { ...IDLE, ...hands(state, tick) });
}

export function clickAt(aim) {
  const radians = (aim * Math.PI) / 180;
  const [x, y] = [LAUNCHER.x - 300 * Math.cos(radians), LAUNCHER.y - 300 * Math.sin(radians)];
  return { pressed: ['confirm'], pointer: { x, y } };
}

const typing = () => ({
  things: ({ meteors }) => meteors,
  key: (_, { letter }) => ({ letters: [letter] }),
});

const stacking = () => ({
  things: ({ phase }) => (phase.name === 'falling' ? [phase] : []),
  key(state, { block }) {
    if (state.queue.length > 0 || state.cooldownTicks > 1) return undefined;
    const shift = bestColumn(state) - block.column;
    return { pressed: [shift === 0 ? 'down' : shift < 0 ? 'left' : 'right'] };
  },
});

/** Fires as many scoops as each kid wants, at the aim that `aimAt` gives once there is one. */
const serving = (aimAt) => () => {
  const meantFor = [];
  const coming = ({ scoops }, kid) =>
    scoops.filter(({ serial }) => meantFor[serial] === kid).length;
  const aim = (state, kid) => aimAt(kid.x - coming(state, kid) * state.tuning.pushBackPx, kid);
  return {
    things: (state) =>
      awaitsPress(state)
        ? [state.level]
        : state.kids.filter((kid) => coming(state, kid) < kid.wants && aim(state, kid)),
    key(state, kid) {
      if (awaitsPress(state)) return { pressed: ['confirm'] };
      meantFor[state.fired] = kid;
      return clickAt(aim(state, kid));
    },
  };
};

/** Takes its time over the steps that `isTimed` picks, and presses the others early. */
const walking = (isTimed) => () => {
  let route;
  let next = 0;
  const isDue = (state) => {
    route ??= routeFrom(state.maze, state.tile);
    return state.phase === 'walking' && next === state.steps && next < route.length;
  };
  const key = () => ({ pressed: [ARROWS[route[next++]]] });
  return {
    things: (state) => (isDue(state) && isTimed(state, route[next]) ? [next] : []),
    key,
    meanwhile: (state) => (isDue(state) && !isTimed(state, route[next]) ? key() : undefined),
  };
};

/** As `walking`, but it sees a place only when it stands there. */
const stopping = (isTimed) => () => {
  const brain = walking(isTimed)();
  return { ...brain, things: (state) => (restTicks(state) >= 0 ? brain.things(state) : []) };
};

const isTurn = ({ heading, steps }, way) => steps === 0 || way !== heading;
const isFork = ({ maze, tile, heading }) => waysOn(maze, tile, heading).length > 1;

/** By game, and then by name. `things` are what wants an answer, and `key` gives the next for one. */
export const BRAINS = {
  colorstack: { stacking },
  'char-invaders': { typing },
  'kids-vs-icecream': {
    'leading each kid': serving((x, { pxPerTick }) => lead(x, pxPerTick)?.aim),
    'keeping one aim': serving((x) => (x > 60 ? 32 : undefined)),
  },
  maze: {
    'a key for each step': walking(() => true),
    'a key for each turn': walking(isTurn),
    'stopping at each turn': stopping(isTurn),
  },
};

export const stoppingAtForks = stopping(isFork);

function firstKey(brain, state) {
  const [thing] = brain.things(state);
  return thing === undefined ? undefined : brain.key(state, thing);
}

/** By name. `delay()` gives the next wait, in ms. A key is read at the first tick after it. */
export const TIMINGS = {
  'after each thing appears'(brain, delay) {
    const dueAt = new Map();
    return (state, now) => {
      const things = brain.things(state);
      for (const thing of things) if (!dueAt.has(thing)) dueAt.set(thing, now + delay());
      const due = things.find((thing) => dueAt.get(thing) <= now);
      return due === undefined ? undefined : brain.key(state, due);
    };
  },

  'before each key'(brain, delay) {
    let dueAt;
    return (state, now) => {
      if (dueAt === undefined && brain.things(state).length > 0) dueAt = now + delay();
      if (!(dueAt <= now)) return undefined;
      dueAt = undefined;
      return firstKey(brain, state);
    };
  },

  'between looks'(brain, delay) {
    let dueAt = delay();
    return (state, now) => {
      if (now < dueAt) return undefined;
      dueAt += delay();
      return firstKey(brain, state);
    };
  },
};

function script(game, brain, timed) {
  return atControls(game, (state, tick) => timed(state, tick) ?? brain.meanwhile?.(state));
}

/** A script that waits `ms`, give or take an even `jitter` of it, by the page's timers. */
export function delayed(game, createBrain, { timing, ms, jitter = 0 }, random) {
  const brain = createBrain();
  // An interval makes up for its lateness, and a timeout does not.
  const lateness = timing === 'between looks' && !jitter ? 0 : LATENESS_MS;
  const delay = () => ms * (1 + jitter * (2 * fraction(random) - 1)) + lateness * fraction(random);
  const timed = TIMINGS[timing](brain, delay);
  const phase = fraction(random);
  return script(game, brain, (state, tick) => timed(state, (tick + phase) * MS_PER_TICK));
}

export function everyNthTick(game, createBrain, n) {
  const brain = createBrain();
  return script(game, brain, (state, tick) => (tick % n ? undefined : firstKey(brain, state)));
}
