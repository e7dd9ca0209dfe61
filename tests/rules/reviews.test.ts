import { describe, expect, test } from 'vitest';
import { Playback } from '$lib/client/replay/playback.svelte';
import { measureAt, requestFrom } from '$lib/client/replay/review';
import { chartTicks } from '$lib/client/replay/timeline';
import { practice } from '$lib/games/char-invaders/practice';
import { TUNINGS } from '$lib/games/char-invaders/rules/tuning';
import { findGame } from '$lib/games/catalog';
import { DROP, LEFT, RIGHT } from '$lib/games/colorstack/rules/state';
import { cellAt } from '$lib/games/colorstack/rules/well';
import { UNDO } from '$lib/games/dungeon/rules/state';
import * as tiles from '$lib/games/dungeon/rules/tiles';
import * as grid from '$lib/games/maze/rules/grid';
import { record } from '$lib/kit/review';
import { readFileSync } from 'node:fs';
import { nthSeed } from '../bots/bot';

const REVIEWED = ['colorstack', 'char-invaders', 'kids-vs-icecream', 'hangman', 'maze', 'dungeon'];
const SEED = { seed: nthSeed(0) };
const code = (letter) => letter.charCodeAt(0);
const typed = (log) => log.map(([tick, letter]) => [tick, code(letter)]);
const loadGame = async (id) => (await findGame(id).load()).game;

/** Reviews a run whose start `arrange` has set by hand. */
async function review(id, { inputs, ticks, setup = SEED, arrange }) {
  const game = await loadGame(id);
  const { reviewer } = await game.loadReview();
  const recording = record(game.rules, { version: game.rules.version, setup, inputs, ticks });
  arrange?.(recording.state);
  const { facts, moments, picture } = reviewer.study(recording);
  return {
    facts: Object.fromEntries(facts.map(({ label, value }) => [label, value])),
    moments: moments.map(({ tick, text }) => [tick, text]),
    picture,
    measure: reviewer.measure?.of(recording.state),
  };
}

describe('Colorstack', () => {
  /** The first two blocks are of colours 1 and 2. `cells` are `[column, row, colour]`. */
  const wellOf = (cells) => (state) => {
    for (const [column, row, colour] of cells) state.well[cellAt(column, row)] = colour;
    state.phase.block.colour = 1;
    state.nextColour = 2;
  };
  const pairOf2 = wellOf([
    [5, 12, 2],
    [5, 11, 2],
  ]);

  test('a gem that passes up a line is a missed clear', async () => {
    // Both drop in the fifth column, at heights 2 and 2. The second, new at tick 1, belonged in the sixth.
    const inputs = [
      [0, DROP],
      [10, DROP],
    ];
    expect(await review('colorstack', { inputs, ticks: 20, arrange: pairOf2 })).toMatchObject({
      facts: {
        'Blocks a minute': 360,
        'Blocks a point': '–',
        Chains: 0,
        'Average stack height': '2.0',
      },
      moments: [[1, 'This gem would have made a line in column 6.']],
    });
  });

  test('one that takes it is not', async () => {
    const inputs = [
      [0, DROP],
      [10, RIGHT],
      [15, DROP],
    ];
    expect(await review('colorstack', { inputs, ticks: 20, arrange: pairOf2 })).toMatchObject({
      facts: { 'Blocks a point': '2.0', 'Average stack height': '2.5' },
      moments: [],
    });
  });

  test('a line that falls into another is a chain', async () => {
    // The block completes a row of 1s on the floor, and the 3 on top of that falls beside two more.
    const arrange = wellOf([
      [4, 12, 1],
      [5, 12, 1],
      [5, 11, 3],
      [6, 12, 3],
      [7, 12, 3],
    ]);
    const { facts } = await review('colorstack', {
      inputs: [
        [0, LEFT],
        [5, DROP],
      ],
      ticks: 60,
      arrange,
    });
    expect(facts).toMatchObject({ Chains: 1, 'Blocks a point': '0.5' });
  });
});

describe('Char Invaders', () => {
  // Version 2 deals its letters in the order in which they wait.
  const arrange = (state) =>
    Object.assign(state, { tuning: TUNINGS[2], waiting: [...'EDCBA'].map(code) });
  // A comes on tick 41 and is hit 30 ticks later. B comes on 83, is taken for a V, and is hit after 36.
  // C comes on 125, and lands 429 ticks later.
  const inputs = typed([
    [71, 'A'],
    [90, 'V'],
    [119, 'B'],
  ]);

  test('gives the rate, the accuracy, reactions, confusions and landings', async () => {
    expect(await review('char-invaders', { inputs, ticks: 600, arrange })).toMatchObject({
      facts: {
        'Letters a minute': 12,
        Accuracy: '67 %',
        'Keys confused (wanted→typed)': 'B→V\u00a0×1',
      },
      picture: { alphabet: 'en', reactionMs: { A: 500, B: 600 } },
      moments: [[554 - 180, 'C landed, and wrecked a cannon.']],
    });
  });

  test('a run moves the notes 40 % of the way to its own reactions', async () => {
    const { rules } = await loadGame('char-invaders');
    const recording = record(rules, { version: 2, setup: SEED, inputs, ticks: 120 });
    arrange(recording.state);
    expect(practice.drill.learn({ A: 1000, Z: 700 }, recording)).toEqual({
      A: 800,
      B: 600,
      Z: 700,
    });
  });

  test('the drill favours the five slowest letters, once ten are known', () => {
    const notes = (letters) => Object.fromEntries([...letters].map((name, at) => [name, at]));
    expect(practice.drill.slowest(notes('ABCDEFGHI'))).toBe('');
    expect(practice.drill.slowest(notes('ABCDEFGHIJ'))).toBe('JIHGF');
  });
});

test('Kids vs IceCream gives hits, spills, the sticky time and the closest call', async () => {
  // A scoop is about to reach a kid who, after this tick's step of 2 px, is 120 px from the line: 1 s.
  // Another is about to land, so the shot on tick 5 has one spill on it: 4 ticks.
  const arrange = (state) =>
    Object.assign(state, {
      level: 2,
      waiting: [],
      kids: [{ kind: 'foot', x: 398, pxPerTick: 2, wants: 2, look: 0 }],
      scoops: [
        { x: 420, y: 320, vx: -1, vy: 0, serial: 0 },
        { x: 100, y: 353, vx: -1, vy: 5, serial: 1 },
      ],
    });
  expect(await review('kids-vs-icecream', { inputs: [[5, 91]], ticks: 10, arrange })).toMatchObject(
    {
      facts: { Hits: 1, Spills: 1, Accuracy: '50 %', 'Time lost reloading': '0.1 s' },
      moments: [[0, 'On level 2, a kid was 1.0 s from the truck.']],
    },
  );
});

test("Kids vs IceCream's closest call is the kid who ended the run", async () => {
  // The line is at 520 px, so 201 steps of 1 px pass it, the last on tick 200.
  const kids = [{ kind: 'foot', x: 320, pxPerTick: 1, wants: 1, look: 0 }];
  const arrange = (state) => Object.assign(state, { level: 2, waiting: [], kids });
  const { moments } = await review('kids-vs-icecream', { inputs: [], ticks: 201, arrange });
  expect(moments).toEqual([[200 - 180, 'On level 2, a kid reached the truck.']]);
});

test('Hangman gives each guess with its time, and leaves out a repeated one', async () => {
  const setup = { category: 'animals', word: 'LLAMA' };
  const inputs = [
    ...typed([
      [60, 'A'],
      [90, 'A'],
      [210, 'E'],
    ]),
    [240, 1],
    ...typed([[360, 'M']]),
  ];
  expect(await review('hangman', { setup, inputs, ticks: 361 })).toMatchObject({
    facts: {
      'Right guesses': 2,
      'Wrong guesses': 1,
      'Time a guess': '1.5 s',
      'Time on wrong guesses': '2.5 s',
    },
    moments: [
      [61, 'A was right, and took 1.0 s.'],
      [211, 'E was wrong, and took 2.5 s.'],
      [241, 'The hint gave L, and took 0.5 s.'],
      [361, 'M was right, and took 2.0 s.'],
    ],
    measure: 20,
  });
});

describe('Maze', () => {
  const rows = ['#####', '#...#', '#.#.#', '#.#.#', '#####'];
  const arrange = (state) =>
    Object.assign(state, { maze: { width: 5, height: 5, tiles: rows.join('') }, tile: 6, from: 6 });
  // The clock starts on tick 180. Stand 30 ticks; step down, wait 48, and step back: 60 astray; walk home.
  const inputs = [
    [210, grid.DOWN],
    [264, grid.UP],
    [270, grid.RIGHT],
    [276, grid.RIGHT],
    [282, grid.DOWN],
    [288, grid.DOWN],
  ];

  test('parts the lost time into astray and standing', async () => {
    expect(await review('maze', { inputs, ticks: 294, arrange })).toMatchObject({
      facts: {
        'Time lost astray': '1.0 s',
        'Time lost standing': '0.5 s',
        'Steps taken': 6,
        'Steps on the route': 4,
      },
      moments: [[150, 'This wrong turn cost 1.0 s.']],
      picture: { route: [6, 7, 8, 13, 18], walked: expect.arrayContaining([11]) },
      measure: 4,
    });
  });

  test('counts no step astray as progress', async () => {
    expect(
      (await review('maze', { inputs: inputs.slice(0, 1), ticks: 230, arrange })).measure,
    ).toBe(0);
  });
});

test('Dungeon counts the fights that were not undone, and what was left', async () => {
  // With 14 attack, a slime (100 HP, 4 defence) takes 10 blows, and answers 9 for 7 − 3 each: 36 HP.
  const arrange = (state) => {
    state.tiles = '.2Y2'.padEnd(tiles.FLOOR_TILES, tiles.WALL);
    Object.assign(state.hero, { place: 0, attack: 14 });
  };
  const inputs = [...Array(4).fill(tiles.RIGHT), UNDO].map((action, tick) => [tick, action]);
  const { facts, moments } = await review('dungeon', { inputs, ticks: 5, arrange });
  expect(facts).toEqual({
    'HP spent on floor 1': '36',
    'Keys left unused': 1,
    'Gold left unused': '10',
  });
  expect(moments).toEqual([[0, 'Slime, on floor 1, cost 36 HP.']]);
});

test("a chart's points are whole seconds apart, and end with the run", () => {
  expect(chartTicks(150, 60)).toEqual([0, 60, 120, 150]);
  expect(chartTicks(3600, 60)).toEqual(Array.from({ length: 31 }, (_, index) => index * 120));
});

test('a looped replay rests at its end, and then plays from its start', async () => {
  const replay = JSON.parse(readFileSync('tests/replays/maze-fair.json', 'utf8'));
  const playback = await Playback.open(await loadGame('maze'), replay);
  playback.presenter.draw = () => {};
  expect(playback.playing).toBe(true);
  playback.seek(replay.ticks);
  playback.loop(null, 1950, 2000);
  expect(playback.finished).toBe(true);
  playback.loop(null, 110, 2000);
  // 110 ms hold six whole ticks.
  expect([playback.playing, playback.tick]).toEqual([true, 6]);
});

describe("a replay's times", () => {
  async function watch(id, name) {
    const replay = JSON.parse(readFileSync(`tests/replays/${id}-${name}.json`, 'utf8'));
    const playback = await Playback.open(await loadGame(id), replay);
    playback.seek(replay.ticks);
    const { timeline, presenter } = playback;
    return { timeline, end: timeline.text(replay.ticks), view: presenter.view };
  }

  test.each(['fair', 'late', 'free'])("end on Maze's own clock (%s)", async (name) => {
    const { end, view } = await watch('maze', name);
    const { value } = (await loadGame('maze')).headline(view);
    expect(end).toBe(value.split('.')[0]);
  });

  test("leave Maze's countdown out of the chart", async () => {
    const { timeline } = await watch('maze', 'late');
    const labels = timeline.points().map((tick) => timeline.text(tick));
    expect([labels[0], labels[1], labels.at(-1)]).toEqual(['0:00', '0:10', '5:00']);
  });

  test.each(['fair', 'quit'])("count Dungeon's moves (%s)", async (name) => {
    const { end, view } = await watch('dungeon', name);
    expect(end).toBe(`Move ${view.moves.toLocaleString('en')}`);
  });
});

describe.for(REVIEWED)('a recorded run of %s', (id) => {
  const replay = JSON.parse(readFileSync(`tests/replays/${id}-fair.json`, 'utf8'));

  test('has moments that lie within it, and a chart that ends on its score', async () => {
    const game = await loadGame(id);
    const { moments } = (await game.loadReview()).reviewer.study(record(game.rules, replay));
    expect(moments.filter(({ tick }) => tick < 0 || tick > replay.ticks)).toEqual([]);
    expect(await measureAt(game, replay, [0, replay.ticks + 99])).toEqual([0, replay.score]);
  });

  test('can be taken over from its end, which goes back a little', async () => {
    const { from } = await requestFrom(await loadGame(id), replay, replay.ticks);
    expect(replay.ticks - from.tick).toSatisfy((back) => back > 0 && back <= 300);
  });
});
