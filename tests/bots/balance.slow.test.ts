import { describe, expect, test } from 'vitest';
import { findRules } from '$lib/games/rulebook';
import { median } from '../../bench/row';
import { nthSeed, playerRandom, playRun, SKILLS } from './bot';
import { BOTS } from './every-game';
import { BALANCE_SEEDS, measureBalance } from './measure';

/** How far below a fair player's median score a mindless one's must stay. */
const CLEARLY_BELOW = 0.5;
const SLOW_PLAYER = {
  colorstack: { seconds: 60, percent: 100 },
  'char-invaders': { seconds: 60, percent: 100 },
  // One kid ends a run, and now and then a slow player's reaction takes as long as a kid's whole walk.
  'kids-vs-icecream': { seconds: 30, percent: 98 },
};
const options = { timeout: 300_000 };

/** A game's balance table, which is measured when a test first asks for it. */
function lazyTable(game) {
  let measured;
  return () => (measured ??= measureBalance(findRules(game).rules, BOTS[game]));
}

describe.for(Object.keys(SLOW_PLAYER))('%s', options, (game) => {
  const { seconds, percent } = SLOW_PLAYER[game];
  const table = lazyTable(game);

  test('a novice lasts at least 30 s, on every seed', () => {
    expect(table().novice.shortestSeconds).toBeGreaterThanOrEqual(30);
  });

  test(`a slow player lasts at least ${seconds} s on ${percent} % of seeds, and scores`, () => {
    const lasting = table().slow.seconds.filter((lasted) => lasted >= seconds);
    expect((100 * lasting.length) / BALANCE_SEEDS).toBeGreaterThanOrEqual(percent);
    expect(table().slow.medianScore).toBeGreaterThan(0);
  });

  test('skill raises the score', () => {
    const { novice, fair, expert, perfect } = table();
    expect(fair.medianScore).toBeGreaterThan(novice.medianScore);
    expect(expert.medianScore).toBeGreaterThan(fair.medianScore);
    expect(perfect.medianScore).toBeGreaterThan(expert.medianScore);
  });

  test.for(Object.keys(BOTS[game].mindless))('%s scores clearly below fair play', (name) => {
    expect(table()[name].medianScore).toBeLessThan(table().fair.medianScore * CLEARLY_BELOW);
  });

  test("a perfect player's run ends by the game's own rules, before any cap", () => {
    expect(table().perfect.endings).toEqual(['rules']);
  });
});

describe('hangman', options, () => {
  test('skill raises the median score, and guessing without thought scores nothing', () => {
    const table = measureBalance(findRules('hangman').rules, BOTS.hangman);
    const scores = Object.keys(SKILLS).map((skill) => table[skill].medianScore);
    scores.forEach((score, index) => expect(score).toBeGreaterThan(scores[index - 1] ?? 0));
    for (const name of Object.keys(BOTS.hangman.mindless)) expect(table[name].medianScore).toBe(0);
  });
});

describe('maze', options, () => {
  const table = lazyTable('maze');

  test('skill shortens the time', () => {
    const { novice, fair, expert, perfect } = table();
    expect(fair.medianScore).toBeGreaterThan(novice.medianScore);
    expect(expert.medianScore).toBeGreaterThan(fair.medianScore);
    expect(perfect.medianScore).toBeGreaterThan(expert.medianScore);
  });

  test('a novice gets home within the five minutes, on every seed', () => {
    expect(table().novice.longestSeconds).toBeLessThan(300);
  });

  test('a perfect run takes the countdown and 18 s, on every seed', () => {
    expect(table().perfect).toMatchObject({ shortestSeconds: 21, longestSeconds: 21 });
  });

  test('mashing keys does not get home', () => {
    expect(table()['mashing keys'].medianScore).toBe(0);
  });

  test('following one hedge at full speed is slower than fair play', () => {
    expect(table()['one hand on the hedge'].medianScore).toBeLessThan(table().fair.medianScore);
  });
});

describe('dungeon', options, () => {
  const { rules } = findRules('dungeon');
  const bots = BOTS.dungeon;

  function climb(towers, createPlayer) {
    const runs = Array.from({ length: towers }, (_, index) =>
      playRun(rules, { seed: nthSeed(index) }, createPlayer(playerRandom(index))),
    );
    return {
      winShare: runs.filter(({ end }) => end.state.won).length / towers,
      medianScore: median(runs.map(({ replay }) => replay.score)),
    };
  }

  const takeNearest = bots.mindless['taking the nearest thing'];

  test('taking the nearest thing wins fewer than 30 % of 1,000 towers', () => {
    expect(climb(1000, takeNearest).winShare).toBeLessThan(0.3);
  });

  test('a careful player wins most towers, and scores more than twice as much', () => {
    const careful = climb(40, (random) => bots.skilled(SKILLS.fair, random));
    expect(careful.winShare).toBeGreaterThan(0.5);
    expect(careful.medianScore).toBeGreaterThan(2 * climb(40, takeNearest).medianScore);
  });
});
