import { describe, expect, test } from 'vitest';
import { controls } from '$lib/games/char-invaders/controls';
import { WORLDS, worldAt } from '$lib/games/char-invaders/draw/worlds';
import { rules } from '$lib/games/char-invaders/rules';
import { nthSeed } from '../bots/bot';

const code = (letter) => letter.charCodeAt(0);
const start = (seed = 0) => rules.start({ seed: nthSeed(seed) }, 1);
const meteor = (letter, more = {}) => ({
  letter: code(letter),
  x: 100,
  depth: 0,
  bonus: null,
  ...more,
});
const sky = (meteors, more = {}) => ({ ...start(), meteors, ...more });
const lettersIn = (state) => String.fromCharCode(...state.meteors.map(({ letter }) => letter));

/** Plays a tick, and returns its events. */
function step(state, typed = '') {
  const events = [];
  rules.step(state, [...typed].map(code), (event) => events.push(event));
  return events;
}

/** Plays until an event of this type, and counts the ticks. */
function ticksUntil(state, type) {
  let ticks = 1;
  while (!step(state).some((event) => event.type === type)) ticks++;
  return ticks;
}

function atLevel(level, seed = 0) {
  const state = start(seed);
  while (state.level < level) step(Object.assign(state, { waiting: [] }));
  return state;
}

/** The next `count` meteors, each spawned into a sky that holds `others` and nothing else. */
function spawns(state, count, others = [], more = {}) {
  return Array.from({ length: count }, () => {
    const ready = { meteors: structuredClone(others), waiting: [65], charge: 60_000 };
    step(Object.assign(state, ready, more));
    return state.meteors[others.length];
  });
}

test('of ASCII, the actions are the code points 65 to 90', () => {
  expect([1, 64, 65, 90, 91, 97].filter(rules.knows)).toEqual([65, 90]);
});

describe('meteors', () => {
  test('appear from 5 % to 90 % of the 580 px width', () => {
    const xs = spawns(start(), 5000).map(({ x }) => x);
    expect([Math.min(...xs), Math.max(...xs)]).toEqual([29, 522]);
  });

  test('keep 35 px from one that is still within 54 px of the top, and only from such', () => {
    const nearest = (px) => {
      const spawned = spawns(start(), 3000, [meteor('B', { x: 300, depth: px * 60 })]);
      return Math.min(...spawned.map(({ x }) => Math.abs(x - 300)));
    };
    expect([nearest(53), nearest(54)]).toEqual([35, 0]);
  });

  test('try 20 places, and then appear all the same', () => {
    // These leave 49 of the 494 places clear, so all 20 tries fail with odds (445/494)^20 = 0.124.
    const crowd = [63, 132, 201, 270, 339, 408, 439].map((x) => meteor('B', { x }));
    const overlapping = spawns(start(), 20_000, crowd).filter(({ x }) => x < 474);
    expect(overlapping.length / 20_000).toBeCloseTo(0.124, 2);
  });

  test.for([
    [1, 429],
    [2, 429],
    [3, 215],
    [5, 215],
    [6, 143],
    [8, 143],
    [9, 108],
    [99, 108],
  ])('on level %i fall the 286 px in %i ticks', ([level, ticks]) => {
    expect(ticksUntil({ ...atLevel(level), meteors: [meteor('A')] }, 'land')).toBe(ticks);
  });
});

describe('a shot', () => {
  test('destroys the oldest meteor with its letter, for the hit value', () => {
    const state = sky([meteor('A', { x: 50 }), meteor('B'), meteor('A', { x: 400 })]);
    step(state, 'A');
    expect([lettersIn(state), state.meteors[1].x, state.score]).toEqual(['BA', 400, 100]);
  });

  test('comes from the nearest standing cannon', () => {
    const state = sky([meteor('A', { x: 29 })], { standing: [false, true, true] });
    expect(step(state, 'A')).toMatchObject([{ type: 'hit', cannon: 1 }]);
  });

  test('still saves a cannon on the tick of the landing', () => {
    const state = sky([meteor('A', { depth: 286 * 60 - 1 })]);
    step(state, 'A');
    expect(state.standing).toEqual([true, true, true]);
  });

  test.for([
    [1, 1000, 700],
    [2, 1000, 670],
    [1, 200, 0],
  ])('that misses on level %i takes %i down to %i', ([level, score, left]) => {
    const state = { ...atLevel(level), score };
    step(state, 'A');
    expect(state.score).toBe(left);
  });

  test('that misses jams the cannons for 15 ticks, in which letters neither hit nor cost', () => {
    const state = sky([meteor('A')], { score: 1000 });
    step(state, 'ZA');
    for (let tick = 1; tick < 15; tick++) step(state, 'AZ');
    expect([lettersIn(state), state.score]).toEqual(['A', 700]);
    step(state, 'A');
    expect([lettersIn(state), state.score]).toEqual(['', 800]);
  });
});

describe('a landing', () => {
  const landing = (x, standing) => {
    const state = sky([meteor('A', { x, depth: 286 * 60 })], { standing: standing.map(Boolean) });
    step(state);
    return state;
  };

  // The cannons stand at 97, 290 and 483, and a meteor's middle is 17.5 past its x.
  test.for([
    { x: 176, before: [1, 1, 1], after: [0, 1, 1] },
    { x: 177, before: [1, 1, 1], after: [1, 0, 1] },
    { x: 370, before: [1, 1, 1], after: [1, 1, 0] },
    { x: 272, before: [1, 0, 1], after: [0, 0, 1] },
    { x: 273, before: [1, 0, 1], after: [1, 0, 0] },
    { x: 29, before: [0, 1, 1], after: [0, 0, 1] },
  ])('at $x wrecks the nearest of the cannons $before', ({ x, before, after }) => {
    const state = landing(x, before);
    expect([state.standing.map(Number), rules.over(state)]).toEqual([after, false]);
  });

  test('that takes the third cannon, however far away, ends the run', () => {
    expect(rules.over(landing(29, [0, 0, 1]))).toBe(true);
  });
});

describe('a level', () => {
  function clear(state) {
    const { level } = state;
    let typed = '';
    while (state.level === level && !rules.over(state)) {
      typed += lettersIn(state);
      step(state, lettersIn(state));
    }
    return typed;
  }

  test('is each letter once, shuffled anew', () => {
    const state = start();
    const orders = [clear(state), clear(state), clear(start(1))];
    expect(new Set(orders).size).toBe(3);
    for (const order of orders)
      expect([...order].sort().join('')).toBe('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
  });

  test('lasts until the sky is empty', () => {
    const state = sky([meteor('A')], { waiting: [] });
    step(state);
    expect(state.level).toBe(1);
    step(state, 'A');
    expect(state.level).toBe(2);
  });

  test('wins the run if it is the 99th', () => {
    const state = atLevel(98);
    clear(state);
    expect(rules.over(state)).toBe(false);
    clear(state);
    expect([rules.over(state), state.outcome, state.level]).toEqual([true, 'won', 99]);
  });

  test('divides the gap by 1.02 and multiplies the hit value by 1.1, truncating both', () => {
    const levels = Array.from({ length: 10 }, (_, index) => atLevel(index + 1));
    expect(levels.slice(0, 4).map(({ gapMs }) => gapMs)).toEqual([700, 686, 672, 658]);
    expect(levels.map(({ hitValue }) => hitValue)).toEqual([
      100, 110, 121, 133, 146, 160, 176, 193, 212, 233,
    ]);
  });

  test('begins with a whole gap: 686 ms are 41.2 ticks', () => {
    const state = sky([], { waiting: [], charge: 30_000 });
    step(state);
    expect([state.level, ticksUntil(state, 'spawn')]).toEqual([2, 42]);
  });

  test('keeps its gap on average: ten of 686 ms are 411.6 ticks', () => {
    const state = atLevel(2);
    let ticks = 0;
    for (let spawn = 0; spawn < 10; spawn++) ticks += ticksUntil(state, 'spawn');
    expect(ticks).toBe(412);
  });

  test('has a new background and label colour if it is a third one', () => {
    const label = (level) => WORLDS[worldAt(level)].label;
    const levels = Array.from({ length: 18 }, (_, index) => index + 2);
    expect(levels.filter((level) => label(level) !== label(level - 1))).toEqual([
      3, 6, 9, 12, 15, 18,
    ]);
  });
});

describe('bonuses', () => {
  test.for([
    [1, [0, 0, 0]],
    [2, [3, 0, 0]],
    [3, [3, 0, 0]],
    [4, [3, 1, 0]],
    [5, [3, 1, 1]],
  ])('on level %i, 5x, Slower and Destroyer come %j times in 30', ([level, odds]) => {
    const spawned = spawns(atLevel(level), 6000);
    ['fivefold', 'slower', 'destroyer'].forEach((kind, index) => {
      const inThirty = spawned.filter(({ bonus }) => bonus === kind).length / 200;
      expect(Math.abs(inThirty - odds[index])).toBeLessThanOrEqual(odds[index] * 0.15);
    });
  });

  test('none appears while another is in the sky, or while time is slowed', () => {
    const beside = spawns(atLevel(5), 300, [meteor('B', { bonus: 'fivefold' })]);
    const slowed = spawns(atLevel(5), 300, [], { slowTicks: 100 });
    expect([...beside, ...slowed].filter(({ bonus }) => bonus)).toEqual([]);
  });

  const collect = (bonus, level) => {
    const state = {
      ...atLevel(level),
      meteors: [meteor('B'), meteor('A', { bonus }), meteor('C')],
    };
    step(state, 'A');
    return state;
  };

  test('5x pays five times the hit value', () => {
    expect(collect('fivefold', 2).score).toBe(550);
  });

  test('Destroyer empties the sky, and pays the hit value for each meteor', () => {
    expect(collect('destroyer', 5)).toMatchObject({ meteors: [], score: 3 * 146 });
  });

  test('Slower makes all fall at 40 px/s for 5 s', () => {
    const state = collect('slower', 9);
    for (let tick = 1; tick < 300; tick++) step(state);
    expect([state.meteors[0].depth / 60, state.score]).toEqual([200, 212]);
    for (let tick = 0; tick < 3; tick++) step(state);
    expect(state.meteors[0].depth / 60).toBe(208);
  });

  test('Slower spaces meteors 900 ms apart', () => {
    const state = collect('slower', 9);
    ticksUntil(state, 'spawn');
    expect([ticksUntil(state, 'spawn'), ticksUntil(state, 'spawn')]).toEqual([54, 54]);
  });

  test('no burst of meteors follows slowed time', () => {
    const state = { ...atLevel(60), slowTicks: 50 };
    expect(ticksUntil(state, 'spawn')).toBe(51);
    expect(ticksUntil(state, 'spawn')).toBeGreaterThanOrEqual(state.gapMs * 0.06 - 1);
  });
});

describe('the controller', () => {
  function createHands() {
    const controller = controls.createController();
    return (meteors, typed = '') =>
      String.fromCharCode(...controller({ meteors }, { letters: [...typed].map(code) }));
  }

  test('logs letters in the order typed, right or wrong', () => {
    expect(createHands()([meteor('A')], 'ZA')).toBe('ZA');
  });

  test.for([
    [20, ''],
    [21, 'A'],
  ])('%i beats after a meteor was lost, logs its letter as "%s"', ([beats, logged]) => {
    const beat = createHands();
    beat([meteor('A')]);
    for (let waited = 1; waited < beats; waited++) beat([]);
    expect(beat([], 'A')).toBe(logged);
  });

  test('logs a letter typed twice as a hit and then a miss', () => {
    const beat = createHands();
    expect(beat([meteor('A')], 'A') + beat([], 'A')).toBe('AA');
  });
});
