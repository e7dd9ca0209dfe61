import { describe, expect, test } from 'vitest';
import { advance, begin } from '$lib/engine/advance';
import { reseed } from '$lib/engine/reseeds';
import { tilesOfFloor } from '$lib/games/dungeon/rules/tiles';
import { findRules } from '$lib/games/rulebook';
import { nthSeed, playerRandom, SKILLS } from '../bots/bot';
import { BOTS, setupFor } from '../bots/every-game';

const MOST_TICKS = 8000;

/** A floor's tiles as the hero first finds them. */
function floorOnArrival({ type }, { tiles, hero }, met) {
  return type === 'stairs' && hero.topFloor > met.length && tilesOfFloor(tiles, hero.topFloor);
}

/** What an event brings a player face to face with, by game, and how many both must meet on some seed. */
const MEETINGS = {
  colorstack: [40, ({ type, block }) => type === 'lock' && block.colour],
  'char-invaders': [60, ({ type }, { meteors }) => type === 'spawn' && meteors.at(-1).letter],
  'kids-vs-icecream': [25, ({ type }, { kids }) => type === 'enter' && { ...kids.at(-1) }],
  hangman: [1, ({ type }, { word }) => type === 'ended' && word],
  maze: [1, ({ type }, { maze }) => type === 'home' && maze.tiles],
  dungeon: [3, floorOnArrival],
};

/** `atTick` may change the state before each tick. */
function meet(game, seed, skill, meeting, version?, { setup, atTick } = {}) {
  const { rules } = findRules(game);
  const progress = begin(rules, setup ?? setupFor(game, nthSeed(seed)), version);
  const player = BOTS[game].skilled(SKILLS[skill], playerRandom(seed));
  const met = [];
  while (!progress.ending && progress.tick < MOST_TICKS) {
    atTick?.(progress, met);
    const inputs = player(progress.state, progress.tick).map((action) => [progress.tick, action]);
    advance(rules, progress, inputs, progress.tick + 1, (event) => {
      const thing = meeting(event, progress.state, met);
      if (thing) met.push(thing);
    });
  }
  return met;
}

/** What a slow and a quick player met, as far as both got. */
function meetBoth(game, seed, meeting, version?) {
  const both = ['novice', 'expert'].map((skill) => meet(game, seed, skill, meeting, version));
  return both.map((met) => met.slice(0, Math.min(...both.map(({ length }) => length))));
}

test.for(Object.keys(MEETINGS))(
  'two players of %s meet the same things on one seed',
  { timeout: 30_000 },
  (game) => {
    const [least, meeting] = MEETINGS[game];
    const pairs = [0, 1, 2].map((seed) => meetBoth(game, seed, meeting));
    for (const [slow, quick] of pairs) expect(slow).toEqual(quick);
    expect(Math.max(...pairs.map(([met]) => met.length))).toBeGreaterThanOrEqual(least);
  },
);

test('Char Invaders draws the same bonus lots for both', () => {
  const [slow, quick] = meetBoth(
    'char-invaders',
    1,
    ({ type }, { random }) => type === 'spawn' && [...random],
  );
  expect(slow).toEqual(quick);
});

test('version 1 of Char Invaders did not, and the comparison shows it', () => {
  const pairs = [1, 2, 3].map((seed) =>
    meetBoth('char-invaders', seed, MEETINGS['char-invaders'][1], 1),
  );
  expect(pairs.map(([slow]) => slow)).not.toEqual(pairs.map(([, quick]) => quick));
});

describe.for([
  // Colorstack shows the block after the one that falls.
  ['colorstack', 2, {}],
  ['char-invaders', 0, {}],
  ['kids-vs-icecream', 0, { level: 9 }],
])('a fresh seed in %s', ([game, shown, options]) => {
  const { rules } = findRules(game);
  const [, meeting] = MEETINGS[game];
  const dealt = { seed: nthSeed(0), ...options };
  const MET_BEFORE = 5;

  /** An expert's run, with this seed from the moment of their fifth meeting. */
  function reseeded(seed) {
    let setup = dealt;
    const atTick = ({ state }, met) => {
      if (met.length < MET_BEFORE || setup !== dealt) return;
      setup = reseed(rules, dealt, state, nthSeed(seed));
    };
    const met = meet(game, 0, 'expert', meeting, undefined, { setup: dealt, atTick });
    return { met, setup };
  }

  test('changes the very next thing that has not been shown, and nothing before it', () => {
    const runs = [1, 2, 3, 4, 5, 6].map((seed) => reseeded(seed).met);
    const kindsAt = (index) => new Set(runs.map((met) => JSON.stringify(met[index]))).size;
    expect(kindsAt(MET_BEFORE + shown - 1)).toBe(1);
    expect(kindsAt(MET_BEFORE + shown)).toBeGreaterThan(1);
  });

  test('gives a challenger, who plays otherwise, the same things', () => {
    const { met, setup } = reseeded(1);
    const theirs = meet(game, 1, 'fair', meeting, undefined, { setup });
    const both = Math.min(met.length, theirs.length);
    expect(both).toBeGreaterThan(MET_BEFORE + shown + 2);
    expect(theirs.slice(0, both)).toEqual(met.slice(0, both));
  });
});
