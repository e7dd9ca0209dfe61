import { describe, expect, test } from 'vitest';
import { QUIT } from '$lib/engine/log';
import { NO_EVIDENCE } from '$lib/engine/scrutiny';
import { findRules } from '$lib/games/rulebook';
import { playerRandom, SKILLS } from '../bots/bot';
import { BOTS } from '../bots/every-game';
import { bot, heldSeeds, holdOf, checkedGames } from './support/holds';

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

  test('Char Invaders holds 36 answers of 133 ms, but not 35, and not answers of 150 ms', () => {
    expect(holdOf('char-invaders', typist(8, 36))).toBe(
      '36 of 36 meteors were answered in under 150 ms.',
    );
    expect(holdOf('char-invaders', typist(8, 35))).toBeUndefined();
    expect(holdOf('char-invaders', typist(9, 100))).toBeUndefined();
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

  test.for([0, 600])('a maze with one tick lost, at %i on its clock, is not held', (lost) => {
    const player = bot('maze', SKILLS.perfect);
    const late = (state, tick) => (state.clockTicks === lost ? [] : player(state, tick));
    expect(holdOf('maze', late)).toBeUndefined();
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
    ['colorstack', 150, 299, true],
    ['colorstack', 150, 300, false],
    ['colorstack', 149, 149, false],
  ])('%s, with %i feats in %i tries, is held: %s', ([game, uncanny, tries, held]) => {
    const reason = findRules(game).scrutiny.inhuman({ ...NO_EVIDENCE, tries, uncanny });
    expect(reason !== undefined).toBe(held);
  });
});
