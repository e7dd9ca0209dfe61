import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance, begin, viewOf } from '$lib/engine/advance';
import { InvalidLog, QUIT, decodeLog, encodeLog, inputsBetween } from '$lib/engine/log';
import { between, isSeedSetup, nextWord, seedRandom, shuffled } from '$lib/engine/random';
import { verify } from '$lib/engine/verify';

/** A point for each action 1; action 2 ends the run. */
const tally = {
  id: 'tally',
  version: 1,
  clock: 'pausable',
  accepts: (setup) => setup === 'plain',
  start: () => ({ points: 0, steps: 0, done: false }),
  knows: (action) => action === 1 || action === 2,
  step(state, actions) {
    state.points += actions.filter((action) => action === 1).length;
    state.steps++;
    state.done = actions.includes(2);
  },
  score: (state) => state.points,
  over: (state) => state.done,
};

/** Inputs from their short form: `0:1 4:2`. */
const log = (text) => text.split(' ').map((input) => input.split(':').map(Number));

function run(inputs, to, clock = 'pausable') {
  const progress = begin(tally, 'plain');
  advance({ ...tally, clock }, progress, inputs, to);
  return progress;
}

test("the generator gives xoshiro128**'s published outputs", () => {
  const random = [1, 2, 3, 4];
  expect(Array.from({ length: 10 }, () => nextWord(random))).toEqual([
    11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849, 3729100597,
    4258142804,
  ]);
});

describe('random numbers', () => {
  const seed = '0123456789abcdef'.repeat(2);

  /** The distinct results of 200 draws, sorted. */
  function outcomes(draw, random = seedRandom(seed)) {
    return [...new Set(Array.from({ length: 200 }, () => draw(random)))].sort();
  }

  test('a range includes both its ends', () => {
    expect(outcomes((random) => between(random, 3, 6))).toEqual([3, 4, 5, 6]);
  });

  test('a shuffle can give every order', () => {
    const orders = outcomes((random) => shuffled(random, [...'abc']).join(''));
    expect(orders).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
  });

  test('a seed of all zeros still varies', () => {
    expect(outcomes((random) => between(random, 0, 1), seedRandom('0'.repeat(32)))).toEqual([0, 1]);
  });

  test('a seed is exactly 32 lower-case hex digits', () => {
    const seeds = [seed, seed.slice(1), `${seed}0`, seed.toUpperCase(), [seed], undefined];
    expect(seeds.filter((value) => isSeedSetup({ seed: value }))).toEqual([seed]);
  });
});

test('a range of ticks includes the inputs of its first, and not those of its end', () => {
  expect(inputsBetween(log('1:1 2:1 2:2 3:1 4:1'), 2, 4)).toEqual(log('2:1 2:2 3:1'));
});

describe('the compact log', () => {
  test('decodes to what was encoded', () => {
    const roundTrip = fc.property(fc.array(fc.tuple(fc.nat(108_000), fc.nat(65_535))), (inputs) => {
      inputs.sort(([a], [b]) => a - b);
      expect(decodeLog(encodeLog(inputs))).toEqual(inputs);
    });
    fc.assert(roundTrip, { seed: 1 });
  });

  test.each([
    ['not base64', '%%%'],
    ['cut short', btoa('\x01')],
    ['too large', btoa('\xff\xff\xff\xff\x01\x01')],
  ])('refuses junk: %s', (cause, text) => {
    expect(() => decodeLog(text)).toThrow(InvalidLog);
    expect(() => decodeLog(text)).toThrow(cause);
  });
});

describe('advance', () => {
  test('a quit ends the run and keeps its score', () => {
    const end = run(log(`0:1 4:1 4:${QUIT}`), 5);
    expect(end).toMatchObject({ ending: 'quit', tick: 5, state: { points: 2 } });
  });

  test('a quit alone in its tick takes no step', () => {
    expect(run(log(`4:${QUIT}`), 5).state.steps).toBe(4);
  });

  test('a run that the rules end in the tick of a quit has ended by the rules', () => {
    expect(run(log(`0:2 0:${QUIT}`), 1).ending).toBe('rules');
  });

  test('a tick takes 8 inputs, and each counts toward the cap', () => {
    expect(run(Array(8).fill([0, 1]), 1)).toMatchObject({ inputCount: 8, state: { points: 8 } });
  });

  test('a view is told whether the run has ended', () => {
    const secret = { ...tally, view: (_, ended) => ({ ended }) };
    expect(viewOf(secret, run([], 1))).toEqual({ ended: false });
    expect(viewOf(secret, run(log(`0:${QUIT}`), 1))).toEqual({ ended: true });
  });

  test('a run ends at 30 minutes', () => {
    expect(run([], 107_999).ending).toBeNull();
    expect(run([], 108_000).ending).toBe('time_cap');
  });

  test('a run ends at 50,000 inputs', () => {
    const inputs = Array.from({ length: 50_000 }, (_, tick) => [tick, 1]);
    expect(run(inputs.slice(0, -1), 50_000).ending).toBeNull();
    expect(run(inputs, 50_000).ending).toBe('input_cap');
  });

  test.each([
    ['out of order', log('2:1 1:1'), 3],
    ['outside ticks 0 to 2', log('3:1'), 3],
    ['Tick 0.5', log('0.5:1'), 3],
    ['cannot go on to tick -1', [], -1],
    ['does not know', log('0:3'), 1],
    ['more than 8', Array(9).fill([0, 1]), 1],
    ['after a quit', log('0:0 0:1'), 1],
    ['the log goes on', log('0:2'), 2],
    ['0 inputs; a turn has exactly one', log('0:1'), 2, 'turns'],
    ['2 inputs; a turn has exactly one', log('0:1 0:1'), 1, 'turns'],
  ])('refuses a log: %s', (cause, inputs, to, clock) => {
    expect(() => run(inputs, to, clock)).toThrow(InvalidLog);
    expect(() => run(inputs, to, clock)).toThrow(cause);
  });
});

describe('verify', () => {
  const replay = { version: 1, setup: 'plain', inputs: log('0:1 3:2'), ticks: 4, score: 1 };

  test('plays an honest replay to its end', () => {
    expect(verify(tally, replay)).toMatchObject({ ending: 'rules', tick: 4 });
  });

  test.each([
    ['claims 9', { score: 9 }],
    ['claims 0', { score: 0 }],
    ['needs version 0', { version: 0 }],
    ['needs version 2', { version: 2 }],
    ['setup is not one', { setup: null }],
    ['before the run has ended', { inputs: log('0:1') }],
  ])('refuses a replay: %s', (cause, change) => {
    expect(() => verify(tally, { ...replay, ...change })).toThrow(cause);
  });
});
