import { describe, expect, test } from 'vitest';
import { QUIT } from '$lib/engine/log';
import { countWait, isPattern, NO_EVIDENCE, onOneBeat, steadiest } from '$lib/engine/scrutiny';
import { opposite, waysOn } from '$lib/games/maze/rules/grid';
import { restTicks } from '$lib/games/maze/rules/state';
import { findRules } from '$lib/games/rulebook';
import { drawReaction, playerRandom, SKILLS } from '../bots/bot';
import { BOTS } from '../bots/every-game';
import { BRAINS, delayed } from '../bots/scripts';
import { bot, checkedGames, heldSeeds, holdOf, judge, STEADIEST } from './support/holds';

const SAMPLE_SEEDS = 3;

test('the five timed games check for inhuman play', () => {
  const timed = ['colorstack', 'char-invaders', 'kids-vs-icecream', 'hangman', 'maze'];
  expect(checkedGames).toEqual(expect.arrayContaining(timed));
});

describe.for(checkedGames)('%s', (game) => {
  test.for(['novice', 'fair', 'expert'])('no %s run is held', (skill) => {
    expect(heldSeeds(game, SKILLS[skill], SAMPLE_SEEDS)).toEqual([]);
  });

  test('every instant run is held', () => {
    expect(heldSeeds(game, SKILLS.perfect, SAMPLE_SEEDS)).toHaveLength(SAMPLE_SEEDS);
  });

  test('playing without looking, however fast, is not held', () => {
    for (const [name, create] of Object.entries(BOTS[game].mindless)) {
      expect(holdOf(game, create(playerRandom(0))), name).toBeUndefined();
    }
  });
});

test.for([0.14, 0.4])(
  "a bot's reactions are skewed, with their median and a spread of %f",
  (spread) => {
    const random = playerRandom(0);
    const draw = () => drawReaction({ reactionMs: 300, spread, errorRate: 0 }, random);
    const ticks = Array.from({ length: 20_000 }, draw).sort((a, b) => a - b);
    const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;
    const mean = meanOf(ticks);
    expect(ticks[10_000]).toBe(18);
    expect(Math.sqrt(meanOf(ticks.map((it) => (it - mean) ** 2))) / mean).toBeCloseTo(spread, 1.7);
    expect(ticks.at(-200) - 18).toBeGreaterThan(1.5 * (18 - ticks[200]));
  },
);

describe.for(Object.keys(BRAINS))('in %s', (game) => {
  test('a script that waits 160 ms, give or take a tenth, before each key is held', () => {
    const timing = { timing: 'before each key', ms: 160, jitter: 0.1 };
    const script = delayed(game, Object.values(BRAINS[game])[0], timing, playerRandom(0));
    expect(holdOf(game, script)).toBeDefined();
  });

  test("the steadiest person's run is not held, and its evidence is under 3 KB", () => {
    const { hold, evidence } = judge(game, bot(game, STEADIEST));
    expect(hold).toBeUndefined();
    expect(JSON.stringify(evidence).length).toBeLessThan(3000);
  });
});

describe('tallies', () => {
  test('all waits of two seconds or more are tallied as one length', () => {
    const evidence = { ...NO_EVIDENCE };
    for (const ticks of [119, 120, 5000]) countWait(evidence, ticks);
    expect(evidence.waits).toEqual({ 119: 1, 120: 2 });
  });

  test('waits of 20 to 25 ticks are nearly the same, and one of 26 is not', () => {
    expect(steadiest({ 20: 5, 25: 4, 26: 1 })).toEqual({ fitting: 9, total: 10 });
  });

  test('gaps keep a beat that falls between ticks, or skip some of it', () => {
    expect(onOneBeat({ 9: 4, 10: 6, 19: 3, 48: 2, 14: 1 })).toEqual({ fitting: 15, total: 16 });
  });

  test("a slow device's frames are no beat", () => {
    const gaps = Object.fromEntries([12, 16, 20, 24, 28, 32, 36, 40].map((ticks) => [ticks, 10]));
    expect(isPattern(onOneBeat(gaps), 50, 20)).toBe(false);
  });

  test.for([
    [49, 49, false],
    [50, 50, true],
    [95, 100, true],
    [94, 100, false],
  ])('%i of %i, where 50 must fit and then 9 in 10, is a pattern: %s', ([fitting, total, is]) => {
    expect(isPattern({ fitting, total }, 50, 10)).toBe(is);
  });
});

describe('where the line is', () => {
  /** Shoots `count` meteors, each `ticks` after it appears, and quits. */
  function typist(ticks, count) {
    const player = bot('char-invaders', { reactionMs: (ticks * 1000) / 60, errorRate: 0 });
    let shots = 0;
    return (state, tick) => {
      const actions = shots === count ? [QUIT] : player(state, tick);
      shots += actions.length;
      return actions;
    };
  }

  test('Char Invaders holds 36 answers of 133 ms, but not 35, and not 49 of 150 ms', () => {
    expect(holdOf('char-invaders', typist(8, 36))).toBe(
      '36 of 36 keys answered a meteor in under 150 ms.',
    );
    expect(holdOf('char-invaders', typist(8, 35))).toBeUndefined();
    expect(holdOf('char-invaders', typist(9, 49))).toBeUndefined();
  });

  test('Char Invaders holds 50 answers that all took as long', () => {
    expect(holdOf('char-invaders', typist(24, 50))).toBe(
      '50 of 50 meteors were answered after nearly the same time.',
    );
  });

  test.for([
    [12, 1],
    [13, 0],
  ])('a Colorstack block placed in %i ticks counts as %i within 200 ms', ([ticks, uncanny]) => {
    const { witness } = findRules('colorstack').scrutiny;
    const evidence = { ...NO_EVIDENCE };
    witness(evidence, { type: 'spawn' }, undefined, 100);
    witness(evidence, { type: 'lock' }, undefined, 100 + ticks);
    expect(evidence).toMatchObject({ tries: 1, uncanny });
  });

  /** Walks the route, and stands for `ticks` at the first place that `isPlace` picks. */
  function stoppingOnce(isPlace, ticks) {
    const player = bot('maze', SKILLS.perfect);
    return (state, tick) => {
      const stands = state.phase === 'walking' && restTicks(state) >= 0 && isPlace(state);
      return stands && ticks-- > 0 ? [] : player(state, tick);
    };
  }
  const atStart = ({ steps }) => steps === 0;
  const atFork = ({ maze, tile, heading, steps }) =>
    steps > 0 && waysOn(maze, tile, heading).length > 1;

  test.for([
    ['59 ticks at the start', atStart, 59, true],
    ['60 ticks at the start', atStart, 60, false],
    ['11 ticks at a fork', atFork, 11, true],
    ['12 ticks at a fork', atFork, 12, false],
  ])('a flawless maze with one stop, of %s', ([, isPlace, ticks, held]) => {
    expect(holdOf('maze', stoppingOnce(isPlace, ticks)) !== undefined).toBe(held);
  });

  test('a maze with one step back, and no stop, is not held', () => {
    const player = bot('maze', SKILLS.perfect);
    const erring = (state, tick) =>
      player(state, tick).map((way) => (state.steps === 9 ? opposite(state.heading) : way));
    expect(judge('maze', erring)).toMatchObject({ hold: undefined, silver: {} });
  });

  test('Hangman holds a win after 29 ticks, but not after 30', () => {
    const winningAt =
      (when) =>
      ({ word }, tick) =>
        tick === when ? [...new Set(word)].map((letter) => letter.charCodeAt(0)) : [];
    expect(holdOf('hangman', winningAt(29))).toMatch(/half a second/);
    expect(holdOf('hangman', winningAt(30))).toBeUndefined();
  });

  test.for([
    ['kids-vs-icecream', 998, 1000, true],
    ['kids-vs-icecream', 997, 1000, false],
    ['kids-vs-icecream', 999, 999, false],
    ['colorstack', 50, 99, true],
    ['colorstack', 50, 100, false],
    ['colorstack', 49, 49, false],
  ])(
    '%s, with %i feats in %i tries and no tallies, is held: %s',
    ([game, uncanny, tries, held]) => {
      const end = { lines: 25, served: 60 };
      const reason = findRules(game).scrutiny.inhuman({ tries, uncanny, since: 0 }, end);
      expect(reason !== undefined).toBe(held);
    },
  );

  test('Colorstack holds no run of under 25 lines', () => {
    const evidence = { ...NO_EVIDENCE, tries: 99, uncanny: 99, waits: { 15: 99 } };
    expect(findRules('colorstack').scrutiny.inhuman(evidence, { lines: 24 })).toBeUndefined();
  });
});
