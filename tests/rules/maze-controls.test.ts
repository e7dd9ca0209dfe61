import { describe, expect, test } from 'vitest';
import { GestureBuffer } from '$lib/client/input/gestures';
import { controls } from '$lib/games/maze/controls';
import { Solver } from '$lib/games/maze/solver.svelte';
import { rules } from '$lib/games/maze/rules';
import { DOWN, RIGHT, UP } from '$lib/games/maze/rules/grid';
import { nthSeed } from '../bots/bot';
import { routeFrom } from '../bots/maze';
import { holdOf } from './support/holds';
import { placeOf, raceOn } from './support/maze';

// prettier-ignore
const GARDEN = [
  '###########',
  '#.........#',
  '#####.###.#',
  '#.....#...#',
  '#.#####.###',
  '#.....#...#',
  '###########',
];

const INTENTS = [undefined, 'left', 'down', 'right', 'up'];

/** By default the race is under way: nobody steps on its first tick. */
function sitAt(state = { ...raceOn(GARDEN), clockTicks: 1 }) {
  const hands = new GestureBuffer();
  const solver = new Solver();
  const controller = controls.createController(solver);
  const log = [];
  function wait(beats) {
    for (let beat = 0; beat < beats && !rules.over(state); beat++) {
      const actions = controller(state, hands.take());
      expect(actions.length).toBeLessThanOrEqual(8);
      log.push(...actions);
      rules.step(state, actions, () => {});
    }
  }
  function tap(intent) {
    hands.press(intent);
    hands.release(intent);
  }
  return { state, hands, solver, log, wait, tap, place: () => placeOf(state.maze, state.tile) };
}

describe('keys', () => {
  test('holding walks 10 tiles a second, logs one action a step, and none at the hedge', () => {
    const { hands, wait, log } = sitAt();
    hands.press('right');
    wait(30);
    expect(log).toHaveLength(5);
    wait(200);
    expect(log).toEqual(Array(8).fill(RIGHT));
  });

  test('taps faster than a stride are all taken', () => {
    const { tap, wait, place } = sitAt();
    for (let count = 0; count < 3; count++) tap('right');
    wait(60);
    expect(place()).toEqual([4, 1]);
  });

  test('a turn tapped early is taken at the next opening', () => {
    const { hands, tap, wait, log } = sitAt();
    hands.press('right');
    wait(2);
    tap('down');
    wait(28);
    expect(log).toEqual([RIGHT, RIGHT, RIGHT, RIGHT, DOWN]);
  });

  test('a turn held early is taken, though the first key was let go', () => {
    const { hands, tap, wait, place } = sitAt();
    tap('right');
    wait(2);
    hands.press('down');
    wait(100);
    expect(place()).toEqual([5, 3]);
  });

  test('turning round takes back a waiting turn', () => {
    const { tap, wait, place } = sitAt();
    tap('right');
    wait(2);
    tap('down');
    tap('left');
    wait(100);
    expect(place()).toEqual([1, 1]);
  });

  test('a press into a hedge, from standing, bumps once and goes nowhere', () => {
    const { hands, wait, log, place } = sitAt();
    hands.press('down');
    wait(60);
    expect([log, place()]).toEqual([[DOWN], [1, 1]]);
  });

  test('a press during the countdown is not kept for the start', () => {
    const { state, tap, wait } = sitAt(rules.start({ seed: nthSeed(0) }, 1));
    for (const intent of ['right', 'down', 'up']) tap(intent);
    wait(240);
    expect(state).toMatchObject({ steps: 0, heading: UP });
  });
});

describe('swipes and taps', () => {
  test('a swipe walks to the next junction, and round bends to a dead end', () => {
    const { hands, wait, place } = sitAt();
    hands.swipe('right');
    wait(200);
    expect(place()).toEqual([5, 1]);
    hands.swipe('down');
    wait(200);
    expect(place()).toEqual([5, 5]);
  });

  test('a second swipe waits for its opening', () => {
    const { hands, wait, log } = sitAt();
    hands.swipe('right');
    hands.swipe('down');
    wait(30);
    expect(log).toEqual([RIGHT, RIGHT, RIGHT, RIGHT, DOWN]);
  });

  test('a tap on the exit only walks that way, to the next junction', () => {
    const { hands, wait, place } = sitAt();
    hands.tap({ x: 533, y: 427 });
    wait(200);
    expect(place()).toEqual([5, 1]);
  });
});

describe('the start of a race', () => {
  const countingDown = () =>
    sitAt({ ...raceOn(GARDEN), phase: 'countdown', clockTicks: -180, steppedAt: -240 });

  test('the last swipe of the countdown turns the walker, and is walked from the start', () => {
    const { state, hands, wait, place } = countingDown();
    hands.swipe('down');
    wait(10);
    expect(state.heading).toBe(DOWN);
    hands.swipe('right');
    wait(172);
    expect(state.steps).toBe(1);
    wait(200);
    expect(place()).toEqual([5, 1]);
  });

  test('a press in the countdown takes back a swipe', () => {
    const { state, hands, tap, wait } = countingDown();
    hands.swipe('right');
    wait(10);
    tap('up');
    wait(300);
    expect(state.steps).toBe(0);
  });

  test.each([
    ['through the countdown', -100],
    ['from the very first tick', 0],
  ])('holding a key %s and turning early takes 0:18.02, and is held', (_, pressAt) => {
    for (const index of [0, 1, 2]) {
      const hands = new GestureBuffer();
      const controller = controls.createController(new Solver());
      let route, held, end;
      const player = (state) => {
        end = state;
        route ??= routeFrom(state.maze, state.tile);
        const wanted = INTENTS[route[state.steps]];
        if (state.clockTicks >= pressAt && wanted && wanted !== held) {
          hands.release(held);
          hands.press((held = wanted));
        }
        return controller(state, hands.take());
      };
      expect(holdOf('maze', player, index)).toMatch(/no stop at a fork/);
      expect(end).toMatchObject({ phase: 'home', clockTicks: 180 * 6 + 1 });
    }
  });
});

describe('Show path and Auto-walk', () => {
  const freeGarden = () => sitAt({ ...raceOn(GARDEN), free: true });

  test.each(['extra', 'menu'])('the race ignores the %s key', (intent) => {
    const { tap, wait, solver, log } = sitAt();
    tap(intent);
    wait(300);
    expect([solver.search, log]).toEqual([null, []]);
  });

  test('Show path searches from the current tile, is seen to back out, and moves nobody', () => {
    const { hands, tap, wait, solver, place } = freeGarden();
    hands.swipe('right');
    wait(60);
    tap('extra');
    const depths = Array.from({ length: 300 }, () => (wait(1), solver.search.stack.length));
    // Four tiles to the left, twelve down the dead end, and twelve to the exit.
    expect(depths.slice(0, depths.lastIndexOf(1))).toEqual(expect.arrayContaining([5, 12]));
    expect([solver.found, depths.at(-1) - 1, place()]).toEqual([true, 12, [5, 1]]);
    tap('extra');
    wait(1);
    expect(solver.search).toBeNull();
  });

  test('a press takes over from Auto-walk', () => {
    const { state, tap, wait, place } = freeGarden();
    tap('menu');
    while (state.steps < 2) wait(1);
    tap('left');
    wait(300);
    expect(place()).toEqual([2, 1]);
  });

  test.each([0, 1, 2, 3, 4])('Auto-walk gets home within 31 s at 99 × 99, on seed %i', (index) => {
    const { state, tap, wait } = sitAt(
      rules.start({ seed: nthSeed(index), width: 99, height: 99 }, 1),
    );
    tap('menu');
    wait(31 * 60);
    expect(state).toMatchObject({ phase: 'home', steps: state.thread.length });
  });
});
