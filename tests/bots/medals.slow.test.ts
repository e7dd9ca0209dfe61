import { describe, expect, test } from 'vitest';
import { findRules } from '$lib/games/rulebook';
import { MEDALS, medalOf } from '$lib/kit/medals';
import { RANKED_WORDS } from '../../src/lib/games/hangman/dealer.server';
import { wordsFor } from '../rules/support/hangman-words';
import { nthSeed, playerRandom, playRun, SKILLS } from './bot';
import { BOTS, setupFor } from './every-game';

const TRIES = 3;
const options = { timeout: 120_000 };
const LONGEST_WORDS = wordsFor(RANKED_WORDS, { category: 'animals', length: 9 });

/** The share of `players` who earn `medal` or better within three tries. */
function shareEarning(game, medal, createPlayer, { players = 12, setupOf } = {}) {
  const { about, rules } = findRules(game);
  const earns = (index) => {
    const setup = setupOf?.(index) ?? setupFor(game, nthSeed(index));
    const { score } = playRun(rules, setup, createPlayer(playerRandom(index))).replay;
    return MEDALS.indexOf(medalOf(about, score)) >= MEDALS.indexOf(medal);
  };
  const earners = Array.from({ length: players }, (_, player) =>
    Array.from({ length: TRIES }, (_, attempt) => player * TRIES + attempt).some(earns),
  );
  return earners.filter(Boolean).length / players;
}

const GAMES = ['colorstack', 'char-invaders', 'kids-vs-icecream', 'hangman', 'maze'];

describe.for(GAMES)('in %s, within three tries', options, (game) => {
  // Hangman pays most for its longest words, so whoever is after a high medal picks those.
  const longest = (index) => ({
    category: 'animals',
    word: LONGEST_WORDS[index % LONGEST_WORDS.length],
  });
  const share = (skill, medal) =>
    shareEarning(game, medal, (random) => BOTS[game].skilled(SKILLS[skill], random), {
      setupOf: game === 'hangman' && medal !== 'bronze' ? longest : undefined,
    });

  test('most slow players earn bronze, and few earn gold', () => {
    expect(share('slow', 'bronze')).toBeGreaterThan(0.75);
    expect(share('slow', 'gold')).toBeLessThan(0.25);
  });

  test('most fair players earn gold, and few earn diamond', () => {
    expect(share('fair', 'gold')).toBeGreaterThanOrEqual(0.5);
    expect(share('fair', 'diamond')).toBeLessThan(0.25);
  });

  test('most experts earn diamond', () => {
    expect(share('expert', 'diamond')).toBeGreaterThanOrEqual(0.5);
  });
});

describe('in dungeon, within three tries', options, () => {
  const nearest = BOTS.dungeon.mindless['taking the nearest thing'];
  const careful = (random) => BOTS.dungeon.skilled(SKILLS.expert, random);

  test('taking the nearest thing mostly earns bronze, and never diamond', () => {
    expect(shareEarning('dungeon', 'bronze', nearest)).toBeGreaterThan(0.75);
    expect(shareEarning('dungeon', 'diamond', nearest)).toBe(0);
  });

  test('most careful players earn diamond', () => {
    expect(shareEarning('dungeon', 'diamond', careful, { players: 6 })).toBeGreaterThanOrEqual(0.5);
  });
});
