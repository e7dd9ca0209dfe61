import { describe, expect, test } from 'vitest';
import { advance, begin } from '$lib/engine/advance';
import { levelOf } from '$lib/games/colorstack/rules/state';
import { findRules } from '$lib/games/rulebook';
import { nthSeed, playRun } from '../bots/bot';

const seed = nthSeed(0);
const deal = (game, options) => findRules(game).dealWithOptions(seed, options);
const start = (game, options) => begin(findRules(game).rules, deal(game, options));

describe.for(['colorstack', 'char-invaders', 'kids-vs-icecream'])('%s', (game) => {
  test('no options deal the seed alone, and a level is added to it', () => {
    for (const none of [undefined, null, {}]) expect(deal(game, none)).toEqual({ seed });
    expect(deal(game, { level: 7 })).toEqual({ seed, level: 7 });
  });

  test('other options are refused', () => {
    const levels = [0, 1.5, '3', null, 151].map((level) => ({ level }));
    for (const options of [...levels, { seed: nthSeed(1) }, { speed: 1 }, 3, 'level', []]) {
      expect(deal(game, options)).toBeUndefined();
    }
  });
});

test('a run begins at its level, with no score', () => {
  const colorstack = start('colorstack', { level: 30 }).state;
  expect([levelOf(colorstack), colorstack.lines]).toEqual([30, 0]);
  expect(start('char-invaders', { level: 4 }).state).toMatchObject({
    level: 4,
    gapMs: 658,
    hitValue: 133,
    speed: 80,
    score: 0,
  });
  const { level, waiting } = start('kids-vs-icecream', { level: 7 }).state;
  expect([level, waiting]).toEqual([7, Array(8).fill('bike')]);
});

describe("Char Invaders' drill", () => {
  const { rules } = findRules('char-invaders');

  test.for([
    { drill: false },
    { drill: true, level: 2 },
    { drill: true, seconds: 45 },
    { drill: true, favour: 'q' },
    { drill: true, favour: ['Q'] },
    { drill: true, favour: 'ABCDEFGHI' },
    { seconds: 30 },
  ])('refuses %j', (options) => {
    expect(deal('char-invaders', options)).toBeUndefined();
  });

  test('lasts its time, though every meteor lands', () => {
    const progress = start('char-invaders', { drill: true });
    advance(rules, progress, [], 3599);
    expect([progress.ending, progress.state.standing]).toEqual([null, [true, true, true]]);
    advance(rules, progress, [], 3600);
    expect(progress.ending).toBe('rules');
  });

  test('deals a favoured letter four times a round, 300 ms after the sky empties', () => {
    const setup = deal('char-invaders', { drill: true, seconds: 30, favour: 'Q' });
    const { inputs } = playRun(rules, setup, ({ meteors }) =>
      meteors.map(({ letter }) => letter),
    ).replay;
    expect(inputs.slice(0, 2).map(([tick]) => tick)).toEqual([18, 36]);
    const twoRounds = String.fromCharCode(...inputs.slice(0, 58).map(([, letter]) => letter));
    expect([twoRounds.match(/Q/g).length, twoRounds.match(/A/g).length]).toEqual([8, 2]);
  });
});
