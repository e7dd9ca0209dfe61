import { describe, expect, test } from 'vitest';
import { advance, begin } from '$lib/engine/advance';
import { findRules } from '$lib/games/rulebook';
import { nthSeed, playerRandom, playRun, SKILLS } from '../bots/bot';
import { BOTS } from '../bots/every-game';

const SEEDS = Array.from({ length: 20 }, (_, index) => index);

function play(game, seed, createPlayer, version?) {
  const { rules } = findRules(game);
  const versioned = { ...rules, version: version ?? rules.version };
  return playRun(versioned, { seed: nthSeed(seed) }, createPlayer(playerRandom(seed))).replay;
}

/** The tick at which a player with no errors reaches level 2. */
function ticksToLevel2(game, version) {
  const createPlayer = (random) => {
    const bot = BOTS[game].skilled({ reactionMs: 400, errorRate: 0 }, random);
    return (state, tick) => (state.level === 2 ? [0] : bot(state, tick));
  };
  return play(game, 0, createPlayer, version).ticks;
}

test.for(['char-invaders', 'kids-vs-icecream'])('a quick player of %s is not slowed', (game) => {
  expect(ticksToLevel2(game, 2)).toBe(ticksToLevel2(game, 1));
});

describe('Char Invaders', () => {
  test('a player who needs 0.9 s a key lasts a minute, and scores', () => {
    for (const seed of SEEDS) {
      const createPlayer = (random) => BOTS['char-invaders'].skilled(SKILLS.slow, random);
      const { ticks, score } = play('char-invaders', seed, createPlayer);
      expect(ticks).toBeGreaterThanOrEqual(3600);
      expect(score).toBeGreaterThan(0);
    }
  });

  test('a meteor waits up to three gaps of 42 ticks for the sky to empty', () => {
    const { rules } = findRules('char-invaders');
    const progress = begin(rules, { seed: nthSeed(0) });
    const spawns = [];
    advance(rules, progress, [], 300, ({ type }) => type === 'spawn' && spawns.push(progress.tick));
    expect(spawns).toEqual([41, 167, 293]);
  });
});

test('in Kids vs IceCream, a player who does nothing has 10 s', () => {
  const { ticks } = play('kids-vs-icecream', 0, () => () => []);
  expect(ticks).toBeGreaterThanOrEqual(600);
});

test.for(['char-invaders', 'kids-vs-icecream'])(
  'a state of %s that was stored by version 1 has none of the new fields, and plays on alike',
  (game) => {
    const { rules } = findRules(game);
    const createPlayer = (random) => BOTS[game].skilled(SKILLS.novice, random);
    const { setup, inputs, ticks, score } = play(game, 0, createPlayer, 1);
    const stored = JSON.parse(JSON.stringify(begin(rules, setup, 1)));
    expect(Object.keys(stored.state)).not.toContain('spare');
    advance(rules, stored, inputs, ticks);
    expect([stored.ending, rules.score(stored.state)]).toEqual(['rules', score]);
  },
);
