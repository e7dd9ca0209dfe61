import { describe, expect, test } from 'vitest';
import { advance, begin, MAX_TICKS } from '$lib/engine/advance';
import { QUIT } from '$lib/engine/log';
import { about } from '$lib/games/maze/about';
import { rules } from '$lib/games/maze/rules';
import { DOWN, LEFT, RIGHT, UP } from '$lib/games/maze/rules/grid';
import { routeBetween } from '$lib/games/maze/search';
import { readSide } from '$lib/games/maze/Start.svelte';
import { nthSeed } from '../bots/bot';
import { routeFrom } from '../bots/maze';
import {
  expectExitFromEveryTile,
  expectSoundFreePlays,
  expectSoundRaces,
  freeMaze,
  mazeOf,
  placeOf,
  probes,
  raceOn,
} from './support/maze';

const seed = nthSeed(0);
describe('the maze', () => {
  test('of 30 races is 31 × 31, connected, without a loop, and 180 steps long', () =>
    expectSoundRaces(30));

  test('of 30 free plays is connected and has no loop', () => expectSoundFreePlays(30));

  test('rounds an even size up', () => {
    expect(freeMaze(0, 6, 98)).toMatchObject({ width: 7, height: 99 });
    expect(freeMaze(0, 99, 7)).toMatchObject({ width: 99, height: 7 });
  });

  test.each([
    [5, 9],
    [9, 100],
    [9.5, 9],
    ['9', 9],
    [9, undefined],
    [null, null],
  ])('cannot be set up as %j by %j', (width, height) =>
    expect(rules.accepts({ seed, width, height })).toBe(false),
  );
});

describe('the race', () => {
  const { maze, tile } = rules.start({ seed }, 1);
  const walkFrom = (first) => routeFrom(maze, tile).map((way, step) => [first + 6 * step, way]);

  function play(inputs, to, setup = { seed }) {
    const run = begin(rules, setup);
    advance(rules, run, inputs, to);
    return { ...run, score: rules.score(run.state) };
  }

  test('lets nobody move during the three seconds of its countdown', () => {
    expect(play(walkFrom(179).slice(0, 1), 180).state.steps).toBe(0);
    expect(play(walkFrom(180).slice(0, 1), 181).state.steps).toBe(1);
  });

  test('scores the ticks left of five minutes: 18,000 − 180 × 6 at best', () => {
    expect(play(walkFrom(180), 1260)).toMatchObject({ ending: 'rules', score: 16_920 });
    expect(play(walkFrom(240), 1320)).toMatchObject({ ending: 'rules', score: 16_860 });
  });

  test('scores 1 for arriving on the last tick but one, and 0 when the clock runs out', () => {
    expect(play(walkFrom(17_099), 18_179)).toMatchObject({ ending: 'rules', score: 1 });
    expect(play([], 18_179).ending).toBeNull();
    expect(play([], 18_180)).toMatchObject({ ending: 'rules', score: 0 });
  });

  test('scores 0 when it is ended a step from home', () => {
    const inputs = [...walkFrom(180).slice(0, -1), [1254, QUIT]];
    expect(play(inputs, 1255)).toMatchObject({ ending: 'quit', score: 0 });
  });

  const CORRIDOR = ['#'.repeat(31), `#${'.'.repeat(29)}#`, '#'.repeat(31)];

  test('allows 10 tiles a second, however many actions are logged', () => {
    const state = raceOn(CORRIDOR);
    for (let tick = 0; tick < 60; tick++) rules.step(state, Array(8).fill(RIGHT), () => {});
    expect(placeOf(state.maze, state.tile)).toEqual([11, 1]);
  });

  test('stops the walker at a hedge, at no cost to the next step', () => {
    const state = raceOn(CORRIDOR);
    const events = [];
    for (const way of [LEFT, UP, DOWN, RIGHT]) rules.step(state, [way], (e) => events.push(e.type));
    expect(events).toEqual(['bump', 'bump', 'bump', 'step']);
  });

  test('winds the thread up again when the walker goes back', () => {
    const state = raceOn(CORRIDOR);
    for (const way of [RIGHT, RIGHT, RIGHT, LEFT]) {
      for (let tick = 0; tick < 6; tick++) rules.step(state, [way], () => {});
    }
    expect(state).toMatchObject({ thread: [32, 33], tile: 34, steps: 4 });
  });

  test('counts the countdown down, and each of the last ten seconds', () => {
    const run = begin(rules, { seed });
    const seconds = [];
    const listen = ({ type }) => type === 'count' && seconds.push(run.state.clockTicks / 60);
    advance(rules, run, [], 18_180, listen);
    expect(seconds).toEqual([-2, -1, 290, 291, 292, 293, 294, 295, 296, 297, 298, 299]);
  });

  test('has the only score: free play ends at the exit with 0, whatever is pressed there', () => {
    const setup = { seed, width: 7, height: 7 };
    const free = rules.start(setup, 1);
    const inputs = routeFrom(free.maze, free.tile).map((way, tick) => [tick, way]);
    const steps = inputs.length;
    inputs.push([steps, LEFT], [steps, UP]);
    // The last step begins on tick `steps - 1`, and takes 6.
    expect(play(inputs, steps + 5, setup)).toMatchObject({
      ending: 'rules',
      score: 0,
      state: { steps },
    });
  });

  test('has the only time limit: free play goes on past half an hour', () => {
    expect(play([], MAX_TICKS + 1, { seed, width: 7, height: 7 }).ending).toBeNull();
  });

  test.each([
    [16_920, '0:18.00'],
    [14_401, '0:59.98'],
    [14_400, '1:00.00'],
    [1, '4:59.98'],
    [0, 'No time'],
  ])('shows a score of %i as %s', (score, text) => expect(about.formatScore(score)).toBe(text));
});

describe('the search', () => {
  test('finds the route between any two tiles, without its dead ends', () => {
    const maze = mazeOf(['#####', '#...#', '#.#.#', '#.#.#', '#####']);
    expect(routeBetween(maze, 6, 13)).toEqual([6, 7, 8, 13]);
    expect(routeBetween(maze, 18, 11)).toEqual([18, 13, 8, 7, 6, 11]);
    expect(routeBetween(maze, 7, 7)).toEqual([7]);
    expect(routeBetween(maze, 7, 0)).toEqual([]);
  });

  test('tries left, down, right and up, and backs out of each dead end', () => {
    // prettier-ignore
    const maze = mazeOf([
      '#######',
      '##....#',
      '##.##.#',
      '#...#.#',
      '##.##.#',
      '#####.#',
      '#######',
    ]);
    const places = probes(maze, 3 * 7 + 2).heads.map((tile) => placeOf(maze, tile).join(''));
    expect(places.join(' ')).toBe('13 23 24 23 33 23 22 21 31 41 51 52 53 54 55');
  });

  test.for([
    [7, 7],
    [31, 31],
    [99, 7],
  ])('finds the exit from every tile at %i × %i', ([width, height]) =>
    expectExitFromEveryTile(width, height),
  );
});

describe('a typed size', () => {
  test.each(['5', '100', '1000', '', ' ', 'ten', '7.5', '-9', '1e1', '0x10', '1 2', '9px'])(
    'of "%s" is refused',
    (text) => expect(readSide(text)).toBeUndefined(),
  );

  test.each([
    ['6', 6],
    ['99', 99],
    [' 21\u00a0', 21],
    ['\ufeff007', 7],
    ['\u200f٢٥', 25],
    ['۴۹', 49],
    ['३०', 30],
    ['１８', 18],
    ['𝟡𝟘', 90],
  ])('of "%s" is %i', (text, side) => expect(readSide(text)).toBe(side));
});
