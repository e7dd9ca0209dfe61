import { describe, expect, test } from 'vitest';
import { controls } from '$lib/games/colorstack/controls';
import { rules } from '$lib/games/colorstack/rules';
import { DROP, LEFT, RIGHT, levelOf } from '$lib/games/colorstack/rules/state';

/** A run with a block of colour 1 in play, over these bottom rows. */
function start(...rows) {
  const state = rules.start({ seed: '0123456789abcdef'.repeat(2) }, 1);
  state.well = [...rows.join('').padStart(104, '.')].map((cell) => Number(cell) || 0);
  state.phase.block.colour = 1;
  return state;
}

/** Plays some ticks, with the actions on the first, and returns the events. */
function play(state, ticks, ...actions) {
  const events = [];
  for (let tick = 0; tick < ticks; tick++) {
    rules.step(state, tick === 0 ? actions : [], (event) => events.push(event));
  }
  return events;
}

const picture = (state) =>
  state.well
    .map((cell) => cell || '.')
    .join('')
    .match(/.{8}/g)
    .filter((row) => row !== '........');
const tower = (height) => Array.from({ length: height }, (_, n) => `....${2 + (n % 2)}...`);

describe('the falling block', () => {
  test('appears in the top row, fifth column, in the colour shown as next', () => {
    const state = start();
    const colour = state.nextColour;
    play(state, 1, DROP);
    expect(state.phase.block).toEqual({ colour, column: 4, row: 0 });
    expect(picture(state)).toEqual(['....1...']);
  });

  test('comes in eight equally likely colours', () => {
    const state = start();
    const counts = {};
    for (let block = 0; block < 4000; block++) {
      state.well.fill(0);
      play(state, 3, DROP);
      counts[state.nextColour] = (counts[state.nextColour] ?? 0) + 1;
    }
    expect(Object.keys(counts).join('')).toBe('12345678');
    // 500 of each are expected, with a standard deviation of 21.
    for (const count of Object.values(counts)) expect(Math.abs(count - 500)).toBeLessThan(80);
  });

  test.each([
    [1, 1, 30],
    [2, 11, 300],
    [21, 5, 50],
    [591, 2, 1],
  ])('on level %i falls %i rows in exactly %i ticks', (level, rows, ticks) => {
    const state = { ...start(), lines: level - 1 };
    play(state, ticks - 1);
    expect(state.phase.block.row).toBeLessThan(rows);
    play(state, 1);
    expect(state.phase.block.row).toBe(rows);
  });

  test('takes one action in three ticks, and queues early presses', () => {
    const state = start();
    play(state, 3, LEFT, LEFT);
    expect(state.phase.block.column).toBe(3);
    play(state, 1);
    expect(state.phase.block.column).toBe(2);
  });

  test('loses presses beyond eight waiting', () => {
    const state = start();
    play(state, 1, ...Array(8).fill(LEFT));
    play(state, 28, RIGHT, DROP);
    expect(state.phase.block.column).toBe(1);
    expect(picture(state)).toEqual([]);
  });

  test('stops at a wall, and at another block', () => {
    const state = start();
    play(state, 15, RIGHT, RIGHT, RIGHT, RIGHT);
    expect(state.phase.block.column).toBe(7);
    const blocked = start('...2....');
    play(blocked, 360);
    play(blocked, 1, LEFT);
    expect(blocked.phase.block).toMatchObject({ column: 4, row: 12 });
  });

  test('slides while resting, until its next fall is due', () => {
    const state = start();
    play(state, 389);
    play(state, 1, RIGHT, DROP);
    expect(picture(state)).toEqual(['.....1..']);
    expect(state.queue).toEqual([]);
  });
});

describe('lines', () => {
  test.each([
    ['three side by side score one', ['..11....'], 1, []],
    ['three stacked score one', ['....1...', '....1...'], 1, []],
    ['a line of five goes whole, and scores one', ['..11.11.'], 1, []],
    ['a cross scores two', ['...1.1..', '...213..', '...312..'], 2, ['...2.3..', '...3.2..']],
    ['a chain scores each link', ['..22....', '.211....'], 2, []],
    ['a diagonal stays', ['..1.....', '..21....'], 0, ['..1.....', '..211...']],
    ['rows do not wrap', ['.......1', '11.....2'], 0, ['.......1', '11..1..2']],
  ])('%s', (_, before, score, after) => {
    const state = start(...before);
    play(state, 100, DROP);
    expect([rules.score(state), levelOf(state), picture(state)]).toEqual([score, score + 1, after]);
  });

  test('the next block comes only after the whole chain', () => {
    const types = play(start('..22....', '.211....'), 100, DROP).map(({ type }) => type);
    expect(types.join(' ')).toBe('lock match clear settle match clear spawn');
  });

  test('presses made before or during a clear never reach the next block', () => {
    const state = start('..11....');
    play(state, 10, DROP, DROP);
    play(state, 30, DROP);
    expect(picture(state)).toEqual([]);
  });
});

test.each([
  ['a block that locks in the top row ends the run', tower(12), true],
  ['one just below it does not', tower(11), false],
  ['nor does one that is cleared', ['....1...', '....1...', ...tower(10)], false],
])('%s', (_, rows, over) => {
  const state = start(...rows);
  play(state, 25, DROP);
  expect(rules.over(state)).toBe(over);
});

describe('the controller', () => {
  function beatsThatAct(intent) {
    const [state, control] = [start(), controls.createController()];
    return [...Array(20).keys()].filter(
      (beat) => control(state, { pressed: beat ? [] : [intent], held: [intent] }).length > 0,
    );
  }

  test('repeats a held slide, but never a held drop', () => {
    expect(beatsThatAct('left')).toEqual([0, 11, 15, 19]);
    expect(beatsThatAct('down')).toEqual([0]);
  });

  test('ignores a drop that comes just after its block locked by itself', () => {
    const [state, control] = [start(), controls.createController()];
    const beat = (...pressed) => control(state, { pressed, held: [] });
    beat();
    play(state, 390);
    expect(beat('down')).toEqual([]);
    for (let waited = 0; waited < 10; waited++) beat();
    expect(beat('down')).toEqual([DROP]);
    play(state, 1, DROP);
    // After a drop of one's own, only a key's bounce is waited out.
    for (let waited = 0; waited < 2; waited++) beat();
    expect(beat('down')).toEqual([DROP]);
  });
});
