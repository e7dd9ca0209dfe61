// People whose keys are regular for an honest reason: they hold one down, keep a rhythm, or read ahead.
import { below } from '../../src/lib/engine/random';
import { MS_PER_TICK } from '../../src/lib/engine/time';
import { COLUMNS } from '../../src/lib/games/colorstack/rules/well';
import { aimOf } from '../../src/lib/games/kids-vs-icecream/rules/directions';
import { awaitsPress } from '../../src/lib/games/kids-vs-icecream/rules/state';
import { drawReaction, normal } from './bot';
import { bestColumn, steering } from './colorstack';
import { bots as kids } from './kids-vs-icecream';
import { bots as maze } from './maze';
import { atControls, clickAt } from './scripts';

/** A finger that keeps good time strays by this share of its beat. */
const RHYTHM_SPREAD = 0.04;
/** Keys that were read ahead: 130 ms apart, which is no reaction time. */
const TYPING = { reactionMs: 130, spread: 0.3, errorRate: 0 };

const tapTicks = (random, ms) => (ms * (1 + RHYTHM_SPREAD * normal(random))) / MS_PER_TICK;

/** Lets a `player` press only on the beat, which they find anew after any that they let pass. */
function inRhythm(player, random, ms, meanwhile?) {
  let dueTick = 0;
  return (state, tick) => {
    if (tick < dueTick) {
      meanwhile?.(state, tick);
      return [];
    }
    const actions = player(state, tick);
    if (actions.length > 0) dueTick = (tick - dueTick < 1 ? dueTick : tick) + tapTicks(random, ms);
    return actions;
  };
}

/** Holds an arrow until the block is over its column, and may still hold it as the next one comes. */
function sliding(skill, random) {
  let watched, column, dueTick;
  let held = [];
  return atControls('colorstack', (state, tick) => {
    const { phase } = state;
    if (phase.name !== 'falling') return { held };
    if (phase !== watched) {
      [watched, column, dueTick] = [phase, undefined, tick + drawReaction(skill, random)];
    }
    const wanted = (column ??= bestColumn(state)) - phase.block.column;
    const way = wanted < 0 ? 'left' : 'right';
    if (wanted !== 0 && held[0] === way) return { held };
    held = [];
    if (tick < dueTick) return {};
    if (wanted !== 0) return { pressed: (held = [way]), held };
    dueTick = Infinity;
    return { pressed: ['down'] };
  });
}

/** Lets `gather` meteors come, reads them in a reaction time, and types them in a burst. */
const readingAhead = (gather, gap) => (skill, random) => {
  let letters = [];
  let dueTick;
  return ({ meteors, waiting }, tick) => {
    if (letters.length === 0) {
      if (meteors.length < (waiting.length > 0 ? gather : 1)) return [];
      letters = meteors.map(({ letter }) => letter);
      dueTick = tick + drawReaction(skill, random);
    }
    if (tick < dueTick) return [];
    dueTick += gap(random);
    return letters.splice(0, 1);
  };
};

/** Holds fire from when the skilled player would shoot until half a reaction time after it would stop. */
function holdingFire(skill, random) {
  const player = kids.skilled(skill, random);
  let [aim, untilTick] = [0, 0];
  return atControls('kids-vs-icecream', (state, tick) => {
    const [action] = player(state, tick);
    if (action && awaitsPress(state)) return { pressed: ['confirm'] };
    if (action) [aim, untilTick] = [aimOf(action), tick + drawReaction(skill, random) / 2];
    return tick < untilTick ? { held: ['confirm'], pointer: clickAt(aim).pointer } : {};
  });
}

const neverLettingGo = () =>
  atControls('kids-vs-icecream', (state) =>
    awaitsPress(state) ? clickAt(33) : { held: ['confirm'], pointer: clickAt(33).pointer },
  );

function tappingThroughout(_, random) {
  const taps = inRhythm(() => [clickAt(33)], random, 220);
  return atControls('kids-vs-icecream', (state, tick) => taps(state, tick)[0]);
}

/** Between taps the skilled player goes on watching, as it does during a reload. */
function tappingFire(skill, random) {
  const player = kids.skilled(skill, random);
  return inRhythm(player, random, 190, (state, tick) => player({ ...state, reloadTicks: 1 }, tick));
}

const react = (skill, random) => () => drawReaction(skill, random);

/** By game, and then by name. Each takes a skill and a generator. */
export const HABITS = {
  colorstack: {
    'holds an arrow down': sliding,
    'taps each block along in rhythm': (skill, random) =>
      steering(react(skill, random), bestColumn, () => tapTicks(random, 150)),
    'drops blindly in one rhythm': (_, random) => {
      const tap = () => Math.round(tapTicks(random, 250));
      return steering(tap, () => below(random, COLUMNS), tap);
    },
    'plans ahead by the next block': (_, random) =>
      steering(react(TYPING, random), bestColumn, react(TYPING, random)),
  },
  'char-invaders': {
    'types ahead in bursts': readingAhead(3, (random) => drawReaction(TYPING, random)),
    'types ahead in rhythm': readingAhead(3, (random) => tapTicks(random, 140)),
  },
  'kids-vs-icecream': {
    'holds fire at each kid': holdingFire,
    'never lets go of fire': neverLettingGo,
    'taps at each kid in rhythm': tappingFire,
    'taps one rhythm throughout': tappingThroughout,
  },
  maze: {
    'taps each step in rhythm': (skill, random) =>
      inRhythm(maze.skilled(skill, random), random, 160),
  },
};

/** On a device that shows a frame every `ticks`, keys wait for the next one. */
export function onSlowDevice(player, ticks) {
  const waiting = [];
  return (state, tick) => {
    if (waiting.length === 0) waiting.push(...player(state, tick));
    return tick % ticks === 0 ? waiting.splice(0) : [];
  };
}
