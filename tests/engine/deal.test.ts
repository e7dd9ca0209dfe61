import { expect, test } from 'vitest';
import { deal, Refusal } from '$lib/engine/deal';
import { findRules, rulebook } from '$lib/games/rulebook';
import { nthSeed } from '../bots/bot';

const seed = nthSeed(0);
const { dealer } = findRules('hangman');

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
  "$about.id tells a club's words from its own, and has reached none at the start",
  ({ rules, dealer, dealWithOptions = dealer, wordReporter }) => {
    const { setup } = deal({ seed, words: [{ word: 'KÄSE', clue: 'cheese' }] }, dealWithOptions);
    expect(rules.accepts(setup)).toBe(true);
    expect(wordReporter.hasClubWords(setup)).toBe(true);
    expect(wordReporter.hasClubWords(deal({ seed }, dealer).setup)).toBe(false);
    expect(wordReporter.results(rules.start(setup, rules.version))).toEqual([
      { word: 'KÄSE', outcome: 'unreached' },
    ]);
  },
);

test('Hangman refuses an empty list, and says why', () => {
  expect(deal({ seed, words: [] }, dealer)).toMatchObject({ problem: 'too_few_words' });
});
