import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance, begin, MAX_TICKS, viewOf } from '$lib/engine/advance';
import { QUIT } from '$lib/engine/log';
import { reportOn } from '$lib/engine/mistakes';
import { typedForm } from '$lib/engine/spelling';
import { rules as soloRules } from '$lib/games/hangman/rules';
import { HINT } from '$lib/games/hangman/rules/state';
import * as reports from '$lib/games/hangman/rules/word-reports';
import { rules } from '$lib/games/hangman/rules/word-rules';
import { follower } from '$lib/games/hangman/words/follower';
import { fit, layoutOf, placesOf } from '$lib/games/hangman/words/layout';
import { nthSeed, playRun } from '../bots/bot';
import { pupil } from '../bots/hangman-words';

const SEEDED = { seed: 22, numRuns: 150 };
const setupOf = (words, calm = false) => ({
  seed: nthSeed(0),
  words: words.map((word) => (typeof word === 'string' ? { word } : word)),
  ...(calm && { calm }),
});

/** In what is typed, ? is the hint and ! quits. */
const actionOf = (key) => ({ '?': HINT, '!': QUIT })[key] ?? key.charCodeAt(0);

function start(words, calm = false) {
  const setup = setupOf(words, calm);
  const progress = begin(rules, setup);
  const [inputs, events] = [[], []];
  const view = () => viewOf(rules, progress);
  const play = (added, ticks) => {
    inputs.push(...added);
    advance(rules, progress, added, progress.tick + ticks, (event) => events.push(event));
  };
  return {
    ...{ progress, events, view },
    type(keys) {
      for (const key of keys) play([[progress.tick, actionOf(key)]], 1);
      return view();
    },
    idle(ticks) {
      play([], ticks);
      return view();
    },
    waits: () => rules.waits(progress.state),
    report: () => reportOn(rules, reports, { version: 1, setup, inputs, ticks: progress.tick }),
  };
}

test("a list is played under the solo game's id, version and clock", () => {
  const { id, version, clock } = soloRules;
  expect(rules).toMatchObject({ id, version, clock });
});

test("a club's single word still has 3 to 20 letters", () => {
  const takes = (length) => soloRules.accepts({ category: 'club', word: 'A'.repeat(length) });
  expect([2, 3, 20, 21].map(takes)).toEqual([false, true, true, false]);
});

describe('an answer is shown as it was spelt', () => {
  test.each([
    ["l'été, 2 fois-ci", '', "_'___, 2 ____-__"],
    ["l'été", 'E', "_'é_é"],
    ['heißen', 'S', '___ß__'],
    ['der Hund', 'DH', 'd__ H__d'],
    ['Bär am', 'A', '___ a_'],
    ['Bär am', 'Ä', '_ä_ __'],
    ['ќерка', 'К', '___к_'],
    ['sœur', 'E', '_œ__'],
    ['1984', '9', '_9__'],
    ['a_b', 'A', 'a‗_'],
    ['за\u0301мок', 'А', '_а\u0301___'],
  ])('%s after "%s"', (word, keys, pattern) => {
    const run = start([word]);
    run.type(keys);
    expect(run.view()).toMatchObject({ pattern, lives: 6 });
  });
});

test('a key that was tried, or that the word is not played on, costs nothing', () => {
  expect(start(['cat']).type('XXCCЖÄ7')).toMatchObject({ right: 'C', wrong: 'X', lives: 5 });
});

test('the move that ends a word brings the next, whose clock waits while that one is shown', () => {
  const run = start(['cat', { word: 'mouse', clue: 'Maus' }, 'dog']);
  expect(run.type('CAT')).toMatchObject({
    ...{ number: 2, count: 3, pattern: '_____', clue: 'Maus', lives: 6, outcome: null },
    last: { word: 'cat', outcome: 'won' },
  });
  expect(run.idle(100)).toMatchObject({ holdTicks: 0, ticksLeft: 70 * 60 });
  expect(run.idle(1).ticksLeft).toBe(70 * 60 - 1);
  expect(run.type('MABCDFG')).toMatchObject({
    ...{ number: 3, holdTicks: 180, wrong: '' },
    last: { word: 'mouse', pattern: 'm____', outcome: 'out_of_lives', score: 0 },
  });
});

test('a word scores 100, 10 a life and up to 40 for speed, less 30 for the hint', () => {
  const run = start(['cat', 'dog']);
  // Half of its 50 s have passed at the last move.
  run.idle(1500 - 4);
  expect(run.type('XY?AT').points).toBe(100 + 40 + 20 - 30);
});

test('each word has one hint, but for a word of one letter', () => {
  const run = start(['Öl da', 'dog', 'y']);
  expect(run.type('??')).toMatchObject({ pattern: 'Ö_ __', hinted: 'Ö' });
  expect(run.type('LDA?').pattern).toBe('d__');
  expect(run.type('OG?')).toMatchObject({ pattern: '_', hintUsed: false });
});

describe('when the time runs out', () => {
  test('a word that was begun is missed, and the next is not told until an action wakes the run', () => {
    const run = start(['cat', { word: 'dog', clue: 'Hund' }]);
    run.type('C');
    const paused = run.idle(50 * 60 - 1);
    expect(paused).toMatchObject({ number: 1, paused: true, last: { outcome: 'out_of_time' } });
    expect(JSON.stringify(paused)).not.toContain('Hund');
    expect(run.waits()).toBe(false);
    run.idle(180);
    expect(run.waits()).toBe(true);
    expect(run.type('X')).toMatchObject({ number: 2, wrong: '', paused: false, ticksLeft: 3000 });
  });

  test('a word that was not begun is asked again, with no points for speed', () => {
    const run = start(['cat']);
    expect(run.idle(50 * 60)).toMatchObject({ paused: true, settled: 0, pattern: '___' });
    expect(run.waits()).toBe(true);
    expect(run.type('C')).toMatchObject({ pattern: '___', ticksLeft: 3000 });
    expect(run.type('CAT')).toMatchObject({ outcome: 'won', points: 160 });
  });
});

test('a calm run waits for every guess, and scores its right words', () => {
  const run = start(['cat', 'dog', 'hen'], true);
  expect(run.waits()).toBe(true);
  run.type('X?AT');
  run.idle(100);
  expect(run.waits()).toBe(true);
  expect(run.type('QWXYZV' + 'HEN')).toMatchObject({ points: 2, outcome: 'won' });
});

test('the longest list fits a calm run, though every word is missed', () => {
  const { words } = setupOf(Array.from({ length: 500 }, () => 'abcdefghijklmnopqrst'));
  const run = start(words, true);
  while (!run.progress.ending) {
    run.type('ABCDEFGHIJKLMNOPQRS' + 'UVWXYZ');
    if (!run.progress.ending) run.idle(180);
  }
  expect(run.progress.ending).toBe('rules');
  expect(run.progress.tick).toBeLessThan(MAX_TICKS);
});

test('the teacher is told each outcome and the letters missed, and a quit reaches no more words', () => {
  const run = start(['Tür', 'été', 'dog', 'hen']);
  const { outcomes } = run.type('?ÜR' + 'TABCDFG' + 'D!');
  expect(outcomes).toEqual([
    { word: 'Tür', outcome: 'won' },
    { word: 'été', outcome: 'out_of_lives' },
  ]);
  expect(run.report()).toEqual({
    words: [
      { word: 'Tür', outcome: 'right' },
      { word: 'été', outcome: 'wrong' },
      { word: 'dog', outcome: 'unreached' },
      { word: 'hen', outcome: 'unreached' },
    ],
    mistakes: {
      words: { été: 1 },
      letters: { T: 1, E: 1 },
      wrongLetters: { A: 1, B: 1, C: 1, D: 1, F: 1, G: 1 },
    },
  });
});

const textOf = (characters, maxLength) =>
  fc.string({ unit: fc.constantFrom(...characters), minLength: 1, maxLength, size: 'max' });
const answers = (characters, longest) =>
  textOf(characters, longest).filter((word) => typedForm(word) !== '');
const anyAnswer = answers("abcdeÉñßœÄü ќѓж-'7", 40);

test('the view gives nothing away: lists that differ only in what is hidden look the same', () => {
  // X and Y are never guessed or hinted, and five wrong letters leave the word open.
  const word = answers('abcé xy', 8).map((rest) => `a${rest}x`);
  const lists = fc.array(word, { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(word, lists, lists, textOf('ABCEQW', 12), (first, later, other, keys) => {
      const swapped = first.replace(/[xy]/g, (letter) => (letter === 'x' ? 'y' : 'x'));
      const otherLater = later.map((_, at) => ({ word: other[at % other.length], clue: 'later' }));
      const [one, two] = [start([first, ...later]), start([swapped, ...otherLater])];
      for (const key of `?${keys}`) expect(one.type(key)).toEqual(two.type(key));
      expect(one.view().settled).toBe(0);
    }),
    SEEDED,
  );
});

test("a view stays small in the longest list's middle", () => {
  const run = start(Array.from({ length: 500 }, () => ({ word: 'cat', clue: 'Katze' })));
  expect(JSON.stringify(run.type('CAT'.repeat(250))).length).toBeLessThan(600);
});

test('whoever knows a list finds every word of it', () => {
  fc.assert(
    fc.property(fc.array(anyAnswer, { minLength: 1, maxLength: 4 }), (list) => {
      const setup = setupOf(
        list.map((word, at) => ({ word, clue: String(at) })),
        true,
      );
      const { replay } = playRun(rules, setup, pupil(setup.words));
      expect(replay.score).toBe(list.length);
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

test('the follower works out the events and the clock that the rules have', () => {
  const moves = fc.array(fc.tuple(fc.constantFrom(...'ABCEOSNXYZQW?'), fc.nat(2500)), {
    size: 'medium',
  });
  const lists = fc.array(answers('abcéßœñ ', 4), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(lists, fc.boolean(), moves, (list, calm, made) => {
      const run = start(list, calm);
      for (const [key, ticks] of made) {
        const projected = follower.project(run.view(), ticks, []);
        const { holdTicks, ticksLeft, paused } = run.view();
        run.idle(Math.min(ticks, holdTicks + (calm || paused ? 0 : ticksLeft)));
        const before = run.view();
        expect(projected.ticksLeft).toBe(before.ticksLeft);
        if (run.progress.ending) return;
        run.events.length = 0;
        expect(follower.eventsBetween(before, run.type(key))).toEqual(run.events);
        if (run.progress.ending) return;
      }
    }),
    { ...SEEDED, numRuns: 100 },
  );
});

describe('on the blackboard', () => {
  const boxIn = (width, height) => layoutOf(fit({ width, height }), false).word;
  const rowsOf = (answer) => {
    const { points } = placesOf([...answer], boxIn(480, 560));
    const ys = [...new Set(points.flatMap((point) => point?.y ?? []))];
    return ys.map((y) => [...answer].filter((_, at) => points[at]?.y === y).join(''));
  };

  test('a phrase breaks between its words', () => {
    expect(rowsOf('der Hund')).toEqual(['der Hund']);
    expect(rowsOf('sich entschuldigen')).toEqual(['sich', 'entschuldigen']);
    expect(rowsOf('arrière-grand-mère')).toEqual(['arrière-', 'grand-mère']);
  });

  test('any answer stays on the board, with letters of 12 px or more on the smallest phone', () => {
    const box = boxIn(312, 190);
    fc.assert(
      fc.property(answers('abcdefghi -', 40), (answer) => {
        const { points, scale } = placesOf([...answer], box);
        expect((64 * scale * 312) / 480).toBeGreaterThanOrEqual(12);
        [...answer].forEach((character, at) => {
          if (character === ' ') return;
          expect(Math.abs(points[at].x - 240)).toBeLessThan(box.width / 2);
          expect(Math.abs(points[at].y - box.y - box.height / 2)).toBeLessThan(box.height / 2);
        });
      }),
      SEEDED,
    );
  });
});
