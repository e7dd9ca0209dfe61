import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance, begin } from '$lib/engine/advance';
import { deal } from '$lib/engine/deal';
import { QUIT } from '$lib/engine/log';
import { about } from '$lib/games/maze/about';
import { TILE, centreOf } from '$lib/games/maze/draw/layout';
import { dealForks, forksOf } from '$lib/games/maze/rules/forks';
import { DOWN, HEDGE, LEFT, PATH, RIGHT, UP } from '$lib/games/maze/rules/grid';
import { isRevealed, wordReporter, wordRules } from '$lib/games/maze/rules/words';
import { controls } from '$lib/games/maze/words/controls';
import { planOf, routeToGate, SIGHT_TILES, tileOfFork } from '$lib/games/maze/words/plan';
import { reviewer } from '$lib/games/maze/words/review';
import { walkerOf } from '$lib/games/maze/words/walker';
import { aboutRun, scoreText } from '$lib/kit/about';
import { record } from '$lib/kit/review';
import { nthSeed, playerRandom, playRun } from '../bots/bot';
import { wordPlayer } from '../bots/maze-words';

const seed = nthSeed(0);
const seeds = fc.stringMatching(/^[0-9a-f]{32}$/);
const check = (property, numRuns = 60) => fc.assert(property, { seed: 1, numRuns });

const listOf = (...pairs) =>
  pairs.map((pair) => pair.split(' = ')).map(([word, clue]) => ({ word, clue }));
const PETS = listOf('der Hund = dog', 'die Katze = cat', 'heißen = be called', 'das Pferd = horse');
const numbered = (count) =>
  Array.from({ length: count }, (_, index) => ({ word: `word ${index}`, clue: `clue ${index}` }));
const dealt = (words, options = {}, from = seed) => deal({ seed: from, options, words }, dealForks);
const wrongOf = ({ signs, rightWay }) => signs.filter(({ way }) => way !== rightWay);

/** Every wrong answer that the first word meets, over many seeds. */
const rivalsIn = (words) =>
  new Set(
    Array.from({ length: 60 }, (_, index) => forksOf({ seed: nthSeed(index), words })[0])
      .flatMap(wrongOf)
      .map(({ word }) => word),
  );

/** A run that stands at its first fork. */
function atFork(options = {}, words = PETS) {
  const run = begin(wordRules, dealt(words, options).setup);
  const wait = (ticks) => advance(wordRules, run, [], run.tick + ticks);
  const press = (way) => advance(wordRules, run, [[run.tick, way]], run.tick + 1);
  wait(84);
  const { state } = run;
  const [fork] = state.forks;
  return { state, wait, press, right: fork.rightWay, wrong: wrongOf(fork)[0].way };
}

const played = (setup, pupil, index = 0) =>
  playRun(wordRules, setup, wordPlayer(pupil, playerRandom(index)));

describe('dealing', () => {
  test.for([
    [PETS.slice(1), {}, 'needs 4 words that have clues'],
    [[...PETS.slice(1), { word: 'Maus' }], {}, 'needs 4 words that have clues'],
    [[{ word: 'Maus' }], { others: PETS }, 'these words have none'],
    [listOf('a = x', 'b = x', 'c = X', 'd = x.'), {}, 'whose clues differ'],
  ])('list %# is refused, with the reason', ([words, options, reason]) => {
    const message = expect.stringContaining(reason);
    expect(dealt(words, options)).toMatchObject({ problem: 'too_few_words', message });
  });

  test('one word is enough if the rest of its list gives the wrong answers', () => {
    const { setup } = dealt(PETS.slice(0, 1), { others: PETS.slice(1) });
    expect(forksOf(setup)).toMatchObject([{ word: 'der Hund', signs: { length: 3 } }]);
  });

  test('words are asked in the order given, but for those with no clue', () => {
    const words = [{ word: 'Maus' }, ...PETS];
    expect(forksOf(dealt(words).setup)).toMatchObject(PETS);
    expect(wordRules.accepts({ seed, words })).toBe(false);
  });

  test('a fork has its answer once, and no other that the list gives for its clue', () => {
    const entry = fc.record({
      word: fc.constantFrom('Bank', 'bank', 'Ufer', 'Geld', 'Sitz', 'Fluss'),
      clue: fc.constantFrom('bank', 'Bank', 'shore', 'money', 'seat', '河'),
    });
    const same = (one, other) => one.toLowerCase() === other.toLowerCase();
    check(
      fc.property(seeds, fc.array(entry, { minLength: 4 }), fc.nat(3), (from, list, unasked) => {
        const { setup } = dealt(list.slice(unasked), { others: list.slice(0, unasked) }, from);
        fc.pre(setup !== undefined);
        expect(wordRules.accepts(setup)).toBe(true);
        for (const { word, clue, signs, rightWay } of forksOf(setup)) {
          const fitting = signs.filter((sign) =>
            list.some((other) => same(other.word, sign.word) && same(other.clue, clue)),
          );
          expect(fitting).toEqual([{ way: rightWay, word }]);
          expect(signs.length).toBeGreaterThan(1);
          expect(new Set(signs.map((sign) => sign.word.toLowerCase())).size).toBe(signs.length);
        }
      }),
      300,
    );
  });

  test('an answer that shares one sense of the clue is not offered as wrong', () => {
    const words = listOf('groß = big, tall', 'hoch = high; tall', 'rot = red', 'alt = old');
    expect(rivalsIn(words)).toEqual(new Set(['rot', 'alt']));
  });

  test('a label that every clue has does not make their answers the same', () => {
    const words = listOf('gehen = verb, go', 'sehen = verb, see', 'tun = verb, do');
    expect(rivalsIn(words)).toEqual(new Set(['sehen', 'tun']));
  });

  test('with one wrong answer to be had, the fork goes left and right', () => {
    const [fork] = forksOf(dealt(listOf('a = x', 'b = x', 'c = x', 'd = y')).setup);
    expect(fork.signs.map(({ way }) => way)).toEqual([LEFT, RIGHT]);
  });

  test('wrong answers have the script and the shape of the right one', () => {
    const alike = ['der Hund = 1', 'der Mond = 2', 'die Hand = 3'];
    const words = listOf(...alike, 'куче = 4', 'мала мачка = 5', 'ja = 6', 'Entschuldigung = 7');
    expect(rivalsIn(words)).toEqual(new Set(['der Mond', 'die Hand']));
  });

  test('each way is right as often as any, whichever was right before', () => {
    const counts = {};
    for (let index = 0; index < 9; index++) {
      const ways = forksOf({ seed: nthSeed(index), words: numbered(500) }).map((f) => f.rightWay);
      const pairs = ways.slice(1).map((way, at) => `${ways[at]} ${way}`);
      for (const pair of pairs) counts[pair] = (counts[pair] ?? 0) + 1;
    }
    expect(Object.keys(counts)).toHaveLength(9);
    // Each of the nine pairs is expected 499 times, with a standard deviation of 21.
    for (const count of Object.values(counts)) expect(Math.abs(count - 499)).toBeLessThan(75);
  });
});

describe('choosing', () => {
  test('a right way scores 1,000, and up to 100 more from two seconds down to twelve', () => {
    const scores = [0, 120, 420, 720, 5000].map((ticks) => {
      const { state, wait, press, right } = atFork();
      wait(ticks);
      press(right);
      return state.score;
    });
    expect(scores).toEqual([1100, 1100, 1050, 1000, 1000]);
  });

  test('a dead end shows the pair, only the right way leads on, and the first choice counts', () => {
    const { state, wait, press, right, wrong } = atFork();
    wait(100);
    press(wrong);
    expect(isRevealed(state)).toBe(false);
    wait(35);
    expect([state.phase, isRevealed(state)]).toEqual(['stuck', true]);
    wait(1000);
    press(wrong);
    expect(state).toMatchObject({ phase: 'choosing', at: 0 });
    press(right);
    expect(state).toMatchObject({ phase: 'walking', at: 1, score: 0 });
    expect(wordReporter.results(state)[0]).toEqual({ word: 'der Hund', outcome: 'wrong' });
  });

  test('the right way, chosen in the dead end, is taken on coming back', () => {
    const { state, wait, press, right, wrong } = atFork();
    wait(100);
    press(wrong);
    wait(40);
    press(right);
    wait(500);
    expect(state).toMatchObject({ phase: 'choosing', at: 1, choices: [wrong] });
  });

  test('a press on the way answers nothing, and down is no action', () => {
    const { state, wait, press, right } = atFork();
    press(right);
    for (const way of [LEFT, UP, RIGHT]) press(way);
    wait(200);
    expect(state).toMatchObject({ phase: 'choosing', at: 1, choices: [right] });
    expect(wordRules.knows(DOWN)).toBe(false);
  });

  test('a held key chooses once', () => {
    const controller = controls.createController();
    expect(controller({}, { pressed: ['up', 'down'], held: ['up'] })).toEqual([UP]);
    expect(controller({}, { pressed: [], held: ['up'] })).toEqual([]);
  });

  test('a word that was on show when the run was ended is not reached', () => {
    const { state, wait, press, right } = atFork();
    press(right);
    wait(200);
    press(QUIT);
    const outcomes = wordReporter.results(state).map(({ outcome }) => outcome);
    expect(outcomes).toEqual(['right', 'unreached', 'unreached', 'unreached']);
  });

  test('a calm run scores its right words, and haste or delay changes nothing', () => {
    const { setup } = dealt(PETS, { calm: true });
    const known = (word) => word !== 'heißen';
    const [quick, slow] = [0, 9000].map((thinkTicks) => played(setup, { known, thinkTicks }).end);
    expect(quick.state.score).toBe(3);
    expect(slow.state).toEqual(quick.state);
    expect(slow.tick - quick.tick).toBe(4 * 9000);
  });
});

describe('knowing beats guessing', () => {
  test.for([4, 20, 150])('of %i words, one more that is right outweighs any speed', (count) => {
    const setup = { seed, words: numbered(count) };
    const quick = played(setup, { known: (word) => word !== 'word 0', thinkTicks: 0 });
    const slow = playRun(wordRules, setup, (state) => {
      if (state.phase !== 'choosing') return [];
      // The wait is skipped, or the longest list would pass the limit of a run.
      state.phaseTicks = 9999;
      return [state.forks[state.at].rightWay];
    });
    expect(slow.replay.score).toBe(count * 1000);
    expect(slow.replay.score).toBeGreaterThan(quick.replay.score);
  });

  test('until time is up, a reader who needs ten seconds a word outscores any guesser', () => {
    const setup = { seed, words: numbered(500) };
    const reader = played(setup, { known: 1, thinkTicks: 600 }).end;
    for (const thinkTicks of [0, 90]) {
      const guesser = played(setup, { known: 0, guesses: true, thinkTicks }).end;
      expect([reader.ending, guesser.ending]).toEqual(['time_cap', 'time_cap']);
      expect(guesser.state.score).toBeLessThan(reader.state.score);
    }
  });

  test('a pupil who knows all of 500 words gets home', () => {
    const { end } = played({ seed, words: numbered(500) }, { known: 1, thinkTicks: 120 });
    expect([end.ending, end.state.rightCount]).toEqual(['rules', 500]);
  });
});

describe('the garden', () => {
  const setups = seeds.map((from) => ({ seed: from, words: numbered(5) }));

  test('the right way is open to the next fork, and each wrong one ends at a hedge', () => {
    check(
      fc.property(setups, (setup) => {
        const forks = forksOf(setup);
        const plan = planOf(forks, setup.seed);
        const { tiles, width } = plan.maze;
        expect(new Set(plan.routes.flat().map((tile) => tiles[tile]))).toEqual(new Set(PATH));
        forks.forEach((fork, index) => {
          const here = tileOfFork(plan, index);
          expect(plan.routes[index + 1][0]).toBe(here);
          for (const { way } of wrongOf(fork)) {
            const [before, end] = routeToGate(here, way).slice(-2);
            const around = [end - 1, end + 1, end - width, end + width];
            expect(around.filter((tile) => tiles[tile] !== HEDGE)).toEqual([before]);
          }
        });
      }),
    );
  });

  test('until a choice is made, nothing in sight depends on which way is right', () => {
    check(
      fc.property(setups, (setup) => {
        const forks = forksOf(setup);
        const plan = planOf(forks, setup.seed);
        const player = wordPlayer({ known: 0.5, thinkTicks: 1 }, playerRandom(0));
        const telltales = forks.map((fork, index) => {
          const swapped = forks.with(index, { ...fork, rightWay: wrongOf(fork)[0].way });
          const { tiles } = planOf(swapped, setup.seed).maze;
          return [...tiles].flatMap((tile, at) => (tile === plan.maze.tiles[at] ? [] : [at]));
        });
        let nearest = Infinity;
        playRun(wordRules, setup, (state, tick) => {
          const { focus } = walkerOf(plan, state, 0, false);
          for (const tile of telltales.slice(state.choices.length).flat()) {
            const { x, y } = centreOf(plan.maze, tile);
            nearest = Math.min(nearest, Math.hypot(x - focus.x, y - focus.y) / TILE);
          }
          return player(state, tick);
        });
        // A hedge is drawn as far as the middle of the next tile.
        expect(nearest).toBeGreaterThan(SIGHT_TILES + 1);
        expect(nearest).toBeLessThan(Infinity);
      }),
      20,
    );
  });
});

test("a score at words is written as points, and the race's as a time", () => {
  const texts = [true, false].map((isWords) => scoreText(aboutRun(about, isWords), 14_400));
  expect(texts).toEqual(['14,400', '1:00.00']);
});

test('the review lists each wrong turn with its pair, at the moment that it was asked', () => {
  const known = (word) => word !== 'die Katze';
  const { replay } = played({ seed, words: PETS }, { known, thinkTicks: 120 });
  const { facts, moments } = reviewer.study(record(wordRules, replay));
  expect(moments).toEqual([{ tick: 84 + 120 + 84, text: '\u2068cat\u2069 = die Katze' }]);
  expect(facts.map(({ value }) => value)).toEqual(['3/4', 2, '2.0 s']);
});
