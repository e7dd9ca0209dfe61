import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance, begin, viewOf } from '$lib/engine/advance';
import { QUIT } from '$lib/engine/log';
import { controls } from '$lib/games/hangman/controls';
import { follower } from '$lib/games/hangman/follower';
import { dealPractice } from '$lib/games/hangman/practice';
import { rules } from '$lib/games/hangman/rules';
import { epilogue } from '$lib/games/hangman/text';
import { nthSeed } from '../bots/bot';

const ACTIONS = { '?': 1, '!': QUIT };
const actionsOf = (keys) => [...keys].map((key) => ACTIONS[key] ?? key.charCodeAt(0));

/** Plays a script: a string is keys, one a tick (`?` is Hint, `!` quits); a number waits until that tick. */
function play(word, ...script) {
  const run = begin(rules, typeof word === 'string' ? { category: 'animals', word } : word);
  for (const step of script) {
    if (typeof step === 'number') advance(rules, run, [], step);
    else
      for (const action of actionsOf(step)) advance(rules, run, [[run.tick, action]], run.tick + 1);
  }
  return { ...viewOf(rules, run), score: rules.score(run.state), ending: run.ending };
}

describe('guessing', () => {
  test('a right letter fills all its places, for 10 points each', () => {
    expect(play('PANDA', 'A')).toMatchObject({ pattern: '_A__A', points: 20, lives: 6, score: 0 });
  });

  test('repeating a letter is free, and earns nothing', () => {
    expect(play('PANDA', 'AXZAXZ')).toMatchObject({ wrong: 'XZ', lives: 4, points: 20 });
  });

  test('the sixth wrong letter loses, scores 0 and shows the word', () => {
    expect(play('PANDA', 'ABCEFG')).toMatchObject({ lives: 1, ending: null });
    expect(play('PANDA', 'ABCEFGH')).toMatchObject({ ending: 'rules', score: 0, word: 'PANDA' });
  });

  test('a quit scores 0 and shows the word', () => {
    expect(play('PANDA', 'PAN!')).toMatchObject({ ending: 'quit', score: 0, word: 'PANDA' });
  });

  test('letters that follow the last one in its tick are not played', () => {
    const run = begin(rules, { category: 'animals', word: 'PANDA' });
    advance(
      rules,
      run,
      actionsOf('BCEFGHIP').map((action) => [0, action]),
      1,
    );
    expect(run.state).toMatchObject({ wrong: 'BCEFGH', pattern: '_____' });
  });

  test('the actions are Hint and the letters of every alphabet', () => {
    const known = [...Array(70_000).keys()].filter(rules.knows);
    expect(known).toEqual(
      actionsOf('?ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜЃЅЈЉЊЌЏАБВГДЕЖЗИКЛМНОПРСТУФХЦЧШ'),
    );
  });

  test('a letter of another alphabet costs nothing', () => {
    expect(play('PANDA', 'ЉÄ')).toMatchObject({ wrong: '', lives: 6 });
    const macedonian = { category: 'animals', word: 'МЕЧКА', language: 'mk' };
    expect(play(macedonian, 'QMЧЉ')).toMatchObject({ pattern: '__Ч__', wrong: 'Љ' });
  });

  test('in German, Ö is a letter apart from O', () => {
    const german = { category: 'animals', word: 'KRÖTE', language: 'de' };
    expect(play(german, 'OÖ')).toMatchObject({ pattern: '__Ö__', wrong: 'O' });
  });

  test('a clue shows from the start, and a meaning only at the end', () => {
    const setup = { category: 'club', word: 'CAT', clue: 'It purrs.', meaning: '猫' };
    expect(play(setup, 'CA')).toMatchObject({ clue: 'It purrs.', seconds: 40 });
    expect(play(setup, 'CA')).not.toHaveProperty('meaning');
    expect(play(setup, 'CAT')).toMatchObject({ outcome: 'won', meaning: '猫' });
  });

  test('a club’s word has 3 to 20 letters, all of its own alphabet', () => {
    const accepts = (word, more = {}) => rules.accepts({ category: 'club', word, ...more });
    expect([2, 3, 20, 21].map((length) => accepts('A'.repeat(length)))).toEqual([
      false,
      true,
      true,
      false,
    ]);
    expect(['de', 'en', 'fr'].map((language) => accepts('BÄR', { language }))).toEqual([
      true,
      false,
      false,
    ]);
    expect(accepts('CAT', { clue: 'x'.repeat(121) })).toBe(false);
  });

  test('two words that have answered alike look alike', () => {
    expect(play('PANDA', 'AXZ', 500)).toEqual(play('MAMBA', 'AXZ', 500));
  });
});

describe('Hint', () => {
  test('fills the leftmost hidden letter everywhere, for nothing but a cost of 10', () => {
    expect(play('PANDA', 'P?')).toMatchObject({ pattern: 'PA__A', points: 0, hintUsed: true });
  });

  test('works once', () => {
    expect(play('PANDA', '??')).toMatchObject({ pattern: 'P____', points: -10 });
  });

  test('can finish the word, and never makes a score negative', () => {
    expect(play('PANDA', 'PAN', 600, '?')).toMatchObject({ outcome: 'won', score: 30 * 50 });
    expect(play('AAAAA', '?')).toMatchObject({ outcome: 'won', score: 0 });
  });
});

describe('the clock', () => {
  test.for([
    [5, 60],
    [6, 70],
    [7, 80],
    [8, 90],
    [9, 100],
  ])('gives a word of %i letters %i s, and then loses', ([length, seconds]) => {
    const word = 'A'.repeat(length);
    expect(play(word).secondsLeft).toBe(seconds);
    expect(play(word, seconds * 60 - 1).ending).toBeNull();
    expect(play(word, seconds * 60)).toMatchObject({ outcome: 'out_of_time', score: 0, word });
  });

  test('five distinct letters with 40 s left score 2,000, or 1,200 with the hint', () => {
    expect(play('TIGER', 'TIGE', 1200, 'R').score).toBe(2000);
    expect(play('TIGER', '?IGE', 1200, 'R').score).toBe(1200);
  });

  test('only whole seconds count', () => {
    expect(play('TIGER', 'TIGE', 1141, 'R').score).toBe(2000);
    expect(play('TIGER', 'TIGE', 1201, 'R').score).toBe(1950);
  });
});

test('the last screen gives the multiplication, or the word that was missed', () => {
  expect(epilogue(play('TIGER', 'TIGE', 1200, 'R')).detail).toBe('50 points × 40 s left = 2,000.');
  expect(epilogue(play('TIGER', 3600))).toEqual({
    title: 'Out of time',
    detail: 'The word was TIGER.',
  });
});

test('any well-formed word is a setup, and nothing else is', () => {
  expect(rules.accepts({ category: 'finki', word: 'QQQQQ' })).toBe(true);
  for (const word of ['tiger', 'LION', 'RHINOCEROS', 'TIGER\n', ['TIGER'], undefined]) {
    expect(rules.accepts({ category: 'animals', word })).toBe(false);
  }
  for (const setup of [null, 'TIGER', { category: 'plants', word: 'TULIP' }]) {
    expect(rules.accepts(setup)).toBe(false);
  }
});

test('practice deals from the chosen list', () => {
  const deal = (_, index) => dealPractice(nthSeed(index), { category: 'capitals', length: 5 }).word;
  expect(new Set(Array.from({ length: 40 }, deal))).toEqual(new Set(['CAIRO', 'PARIS', 'TOKYO']));
});

test('the controller passes on each new letter once, in order, and none that is used or pending', () => {
  const view = { ...play('PANDA', 'AX'), pending: actionsOf('Z') };
  const control = controls.createController();
  expect(control(view, { letters: actionsOf('NAXZBN'), pressed: ['extra'] })).toEqual(
    actionsOf('NB?'),
  );
  expect(control(play('PANDA', '?'), { letters: [], pressed: ['extra'] })).toEqual([]);
});

describe('following a referee', () => {
  test('an old view ages as the rules would have aged it, and stops at zero', () => {
    const view = play('PANDA', 'AX');
    expect(follower.project(view, 998, [])).toMatchObject(play('PANDA', 'AX', 1000));
    expect(follower.isTimeUp(follower.project(view, 3597, []))).toBe(false);
    expect(follower.project(view, 9999, [])).toSatisfy(follower.isTimeUp);
  });

  test('the events between two views are those that the rules emitted', () => {
    const keys = fc.stringMatching(/^[A-H?]{1,20}$/);
    fc.assert(
      fc.property(fc.stringMatching(/^[A-E]{5,9}$/), keys, (word, typed) => {
        const run = begin(rules, { category: 'animals', word });
        for (const action of actionsOf(typed + 'UVWXYZ')) {
          if (run.ending) break;
          const [before, emitted] = [viewOf(rules, run), []];
          advance(rules, run, [[run.tick, action]], run.tick + 1, (event) => emitted.push(event));
          expect(follower.eventsBetween(before, viewOf(rules, run))).toEqual(emitted);
        }
      }),
      { seed: 1 },
    );
  });
});
