import { below, between } from '../../src/lib/engine/random';
import {
  DIRECTIONS,
  fireAction,
  STEEPEST_AIM,
} from '../../src/lib/games/kids-vs-icecream/rules/directions';
import { pathOf } from '../../src/lib/games/kids-vs-icecream/rules/flight';
import { KID_TOP, KID_WIDTH, type State } from '../../src/lib/games/kids-vs-icecream/rules/state';
import { TUNINGS } from '../../src/lib/games/kids-vs-icecream/rules/tuning';
import { chance, drawReaction, reactionTicks, type Bots } from './bot';

const NOTHING = [];
const GLANCE_TICKS = 5;
/** A player means to fire this long after a kid comes within reach, so as not to fall short. */
const MARGIN_TICKS = 6;
const SLIP_DEGREES = 25;
/** Steeper lobs fly longer and reach hardly any farther. */
const LOBS = { flattest: 24, steepest: 45 };
const HALF_KID = KID_WIDTH / 2;
const FACE_Y = KID_TOP + 25;

/** What the dotted arc shows: where and when each aim comes down to a face, the farthest first. */
const ARCS = DIRECTIONS.slice(LOBS.flattest, LOBS.steepest + 1)
  .map((direction) => {
    const aim = DIRECTIONS.indexOf(direction);
    const path = pathOf(TUNINGS[1], aim);
    const ticks = path.findIndex(({ y, vy }) => vy > 0 && y >= FACE_Y);
    return { aim, ticks, x: path[ticks].x };
  })
  .reverse();

/** The arc that meets a kid who keeps going, if the kid is within reach. */
export function lead(x: number, pxPerTick: number) {
  const passed = (arc) => arc.x >= x + HALF_KID + pxPerTick * arc.ticks;
  const arc = ARCS.find(passed) ?? ARCS.at(-1);
  return x + KID_WIDTH + pxPerTick * arc.ticks < arc.x ? undefined : arc;
}

const glance = ({ kids, scoops, fired }: State, tick: number) => ({
  tick,
  fired,
  kids: kids.map((kid) => ({ kid, x: kid.x, wants: kid.wants })),
  flying: scoops.map(({ serial }) => serial),
});

/**
 * Takes a reaction time over each new kid, and sees what its scoops did a reaction time late. It leads
 * the nearest kid for whom it has fired too few scoops, and otherwise holds its fire. An error is a
 * shot up to 25° off.
 */
function skilled(skill, random) {
  const delay = reactionTicks(skill);
  const glances = [];
  const readyAt = new Map();
  /** Each is counted on until the player has seen it land, or leave the launcher astray. */
  let shots = [];
  let cheerTicks;
  let thinkAt = 0;

  function notice({ kids }: State, tick: number) {
    const earlyTicks = Math.max(0, delay - MARGIN_TICKS);
    for (const kid of kids) {
      if (!readyAt.has(kid) && lead(kid.x + kid.pxPerTick * earlyTicks, kid.pxPerTick)) {
        readyAt.set(kid, tick + drawReaction(skill, random));
      }
      if (readyAt.get(kid) !== tick) continue;
      thinkAt = tick;
      // Nobody turns to one kid and overlooks another who is nearer.
      for (const nearer of kids) if (nearer.x > kid.x) readyAt.set(nearer, -Infinity);
    }
  }

  function shoot(seen, tick: number, { kids, fired, tuning }: State) {
    shots = shots.filter(
      ({ serial, slips }) => serial >= seen.fired || (!slips && seen.flying.includes(serial)),
    );
    const lane = seen.kids.map((it) => ({
      ...it,
      x: it.x + it.kid.pxPerTick * (tick - seen.tick),
    }));
    for (const kid of kids) {
      if (!lane.some((it) => it.kid === kid)) lane.push({ kid, x: kid.x, wants: kid.wants });
    }
    for (const { kid, x, wants } of lane.sort((a, b) => b.x - a.x)) {
      const coming = shots.filter((shot) => shot.kid === kid).length;
      if (coming >= wants || !(tick >= readyAt.get(kid))) continue;
      const arc = lead(x - coming * tuning.pushBackPx, kid.pxPerTick);
      if (!arc) continue;
      const slips = chance(random, skill.errorRate);
      shots.push({ kid, serial: fired, slips });
      const slip = slips ? between(random, -SLIP_DEGREES, SLIP_DEGREES) : 0;
      return [fireAction(Math.max(0, arc.aim + slip))];
    }
    thinkAt = tick + GLANCE_TICKS;
    return NOTHING;
  }

  return (state: State, tick: number) => {
    if (tick % GLANCE_TICKS === 0) glances.push(glance(state, tick));
    while (glances.length > 1 && glances[1].tick <= tick - delay) glances.shift();
    if (state.phase === 'cleared') {
      cheerTicks ??= state.tuning.cheerTicks + drawReaction(skill, random);
      return state.phaseTicks >= cheerTicks ? [fireAction(0)] : NOTHING;
    }
    cheerTicks = undefined;
    notice(state, tick);
    if (state.reloadTicks > 0 || tick < thinkAt || state.phase !== 'serving') return NOTHING;
    return shoot(glances[0], tick, state);
  };
}

/** Fires at one aim whenever the launcher has been loaded for `restTicks`. */
export function holding(aim: number, restTicks = 0) {
  return () => {
    let rested = 0;
    return (state: State) => {
      if (state.reloadTicks > 0 || rested++ < restTicks) return NOTHING;
      rested = 0;
      return [fireAction(aim)];
    };
  };
}

export const bots: Bots<State> = {
  skilled,
  mindless: {
    'holding 15°': holding(15),
    'holding 30°': holding(30),
    // The two best that kids-vs-icecream-search.ts finds.
    'holding 37°': holding(37),
    'tapping 33°': holding(33, 3),
    spraying: (random) => (state) =>
      state.reloadTicks > 0 ? NOTHING : [fireAction(below(random, STEEPEST_AIM / 2 + 1))],
  },
};
