import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_INPUTS, MAX_TICKS, advance, begin } from '$lib/engine/advance';
import { InvalidLog, MAX_ACTION, QUIT, inputsBetween } from '$lib/engine/log';
import { catalog } from '$lib/games/catalog';
import { rulebook } from '$lib/games/rulebook';
import { noteHz } from '$lib/kit/sound';

const seeds = fc.stringMatching(/^[0-9a-f]{32}$/);

/** A game whose setup is more than a seed adds its own here, by id. */
const SETUPS = {
  hangman: fc.record({ category: fc.constant('animals'), word: fc.stringMatching(/^[A-Z]{5,9}$/) }),
};
const WORDS = ['der Hund', "l'été", 'süß', 'ќебе', '1984', 'a'].map((word, index) => ({
  word,
  clue: `clue ${index % 5}`,
}));
const wordSetups = ({ dealer }) =>
  fc
    .tuple(seeds, fc.constantFrom({}, { calm: true }), fc.shuffledSubarray(WORDS, { minLength: 5 }))
    .map((request) => dealer(...request));

const MODES = rulebook.flatMap(({ rules, wordMode }) => [
  [rules.id, rules, SETUPS[rules.id] ?? fc.record({ seed: seeds })],
  ...(wordMode ? [[`${rules.id} with words`, wordMode.rules, wordSetups(wordMode)]] : []),
]);

const check = (property, numRuns = 40) => fc.assert(property, { seed: 1, numRuns });

describe.each(MODES)('%s', (_, rules, setups) => {
  const known = [...Array(MAX_ACTION + 1).keys()].filter((n) => n !== QUIT && rules.knows(n));
  const turns = rules.clock === 'turns';
  const gaps = turns ? fc.constant(1) : fc.integer({ min: 1, max: 20 });
  const moves = fc.array(fc.tuple(gaps, fc.constantFrom(...known)), {
    minLength: 1,
    maxLength: 400,
    size: 'max',
  });

  /** Plays the moves a tick at a time, as a browser does, and stops if the run ends. */
  function record(setup, script, rounds = 1) {
    const end = begin(rules, setup);
    const inputs = [];
    for (let round = 0; round < rounds && !end.ending; round++) {
      for (const [gap, action] of script) {
        for (let n = 1; n < gap && !end.ending; n++) advance(rules, end, [], end.tick + 1);
        if (end.ending) break;
        inputs.push([end.tick, action]);
        advance(rules, end, inputs.slice(-1), end.tick + 1);
      }
    }
    return { end, inputs };
  }

  test('a legal log gives the same state whole, in chunks, and through structuredClone', () => {
    check(
      fc.property(setups, moves, fc.array(fc.nat()), (setup, script, cuts) => {
        const { end, inputs } = record(setup, script);
        const stops = [...cuts.map((cut) => cut % end.tick).sort((a, b) => a - b), end.tick];
        const replay = (ticks, carry = (progress) => progress) => {
          let progress = begin(rules, setup);
          for (const to of ticks) {
            advance(rules, progress, inputsBetween(inputs, progress.tick, to), to);
            progress = carry(progress);
          }
          return progress;
        };
        expect(replay([end.tick])).toEqual(end);
        expect(replay(stops)).toEqual(end);
        expect(replay(stops, structuredClone)).toEqual(end);
      }),
    );
  });

  test('a junk log is played or refused, and never throws anything else', () => {
    const junk = fc.oneof(
      { weight: 6, arbitrary: fc.constantFrom(QUIT, ...known) },
      { weight: 1, arbitrary: fc.oneof(fc.integer(), fc.double()) },
    );
    const logs = fc.array(fc.tuple(junk, junk));
    check(
      fc.property(setups, logs, fc.boolean(), fc.nat(300), (setup, log, sort, to) => {
        try {
          advance(rules, begin(rules, setup), sort ? log.sort(([a], [b]) => a - b) : log, to);
        } catch (error) {
          expect(error).toBeInstanceOf(InvalidLog);
        }
      }),
      300,
    );
  });

  // Such rules have no cap on ticks, and the referee plays ahead until they wait.
  if (rules.waits)
    test('a run that is left alone comes to wait, or ends', () => {
      check(
        fc.property(setups, moves, (setup, script) => {
          const { end } = record(setup, script);
          const limit = end.tick + MAX_TICKS;
          while (!end.ending && !rules.waits(end.state) && end.tick < limit) {
            advance(rules, end, [], end.tick + 1);
          }
          expect(end.tick).toBeLessThan(limit);
        }),
        10,
      );
    });

  test('every run ends, with a safe integer for a score', () => {
    check(
      fc.property(setups, moves, (setup, script) => {
        const { end } = record(setup, script, MAX_INPUTS);
        expect(end.ending).not.toBeNull();
        if (!rules.waits) expect(end.tick).toBeLessThanOrEqual(MAX_TICKS);
        expect(rules.score(end.state)).toSatisfy(Number.isSafeInteger);
      }),
      10,
    );
  });
});

test('the catalog and the rulebook list the same games', () => {
  const ids = catalog.map(({ about }) => about.id).sort();
  expect(rulebook.map(({ about }) => about.id).sort()).toEqual(ids);
  expect(rulebook.map(({ rules }) => rules.id).sort()).toEqual(ids);
});

test.each(catalog)(
  'the tune of $about.id is all notes, and its voices keep step',
  async (entry) => {
    const { voices } = (await entry.load()).game.sounds.tune;
    const parts = voices.map(({ notes }) => notes.trim().split(/\s+/));
    const longest = Math.max(...parts.map((steps) => steps.length));
    for (const steps of parts) {
      expect(longest % steps.length).toBe(0);
      for (const note of steps.filter((step) => step !== '-' && step !== '.')) {
        expect(noteHz(note)).toBeGreaterThan(20);
      }
    }
  },
);
