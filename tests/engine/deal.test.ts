import { expect, test } from 'vitest';
import { deal, Refusal } from '$lib/engine/deal';
import { findRules, rulebook } from '$lib/games/rulebook';
import { nthSeed } from '../bots/bot';

const seed = nthSeed(0);

test('with no dealer the setup is the seed alone, and any option is refused', () => {
  for (const options of [undefined, null, {}]) {
    expect(deal({ seed, options })).toEqual({ setup: { seed } });
  }
  for (const options of [{ level: 2 }, [], 0, 'level']) {
    expect(deal({ seed, options })).toMatchObject({ problem: 'invalid_options' });
  }
});

test('a dealer gives a setup, a reason of its own, or undefined for bad options', () => {
  const sized = (seed, options) => options && { seed, ...options };
  expect(deal({ seed, options: { size: 3 } }, sized)).toEqual({ setup: { seed, size: 3 } });
  expect(deal({ seed }, sized)).toMatchObject({ problem: 'invalid_options' });
  expect(deal({ seed }, () => new Refusal('too_few_words', 'Four, please.'))).toEqual({
    problem: 'too_few_words',
    message: 'Four, please.',
  });
});

test.for(rulebook)('$about.id is dealt a setup that it accepts, by the seed alone', (game) => {
  for (const dealer of [game.dealer, game.dealWithOptions ?? game.dealer]) {
    const { setup } = deal({ seed }, dealer);
    expect(game.rules.accepts(setup)).toBe(true);
    expect(deal({ seed }, dealer)).toEqual({ setup });
    expect(deal({ seed: nthSeed(1) }, dealer)).not.toEqual({ setup });
  }
});

test.for(rulebook.filter(({ about }) => about.takesWords))(
  "$about.id deals a club's list to its word mode, and has reached no word at the start",
  ({ rules, wordMode }) => {
    const { id, version, clock } = rules;
    expect(wordMode.rules).toMatchObject({ id, version, clock });
    const words = ['Käse', 'Tür', 'der Wal', 'heißen'].map((word, at) => ({ word, clue: `${at}` }));
    const { setup } = deal({ seed, words }, wordMode.dealer);
    expect(wordMode.rules.accepts(setup)).toBe(true);
    expect(wordMode.wordReporter.results(wordMode.rules.start(setup, version))).toEqual(
      words.map(({ word }) => ({ word, outcome: 'unreached' })),
    );
  },
);

test('Hangman refuses an empty list, and says why', () => {
  const { dealer } = findRules('hangman').wordMode;
  expect(deal({ seed, words: [] }, dealer)).toMatchObject({ problem: 'too_few_words' });
});
