import { describe, expect, test } from 'vitest';
import { SKILLS } from '../bots/bot';
import { BOTS } from '../bots/every-game';
import { HABITS, onSlowDevice } from '../bots/habits';
import { BRAINS, delayed, everyNthTick, stoppingAtForks, TIMINGS } from '../bots/scripts';
import { checkedGames, heldSeeds, judgeSeeds, STEADIEST } from './support/holds';

/** No threshold was chosen with the seeds from here on. */
const FRESH_SEEDS = 500_000;
const PERSON_SEEDS = 100;
const HABIT_SEEDS = 20;
const SCRIPT_SEEDS = 4;
const INSTANT_SEEDS = 20;

const PEOPLE = Object.entries({
  novice: SKILLS.novice,
  fair: SKILLS.fair,
  expert: SKILLS.expert,
  'quickest and steadiest': STEADIEST,
  'quickest and least steady': { ...STEADIEST, spread: 0.4 },
  'steadiest, at 400 ms': { ...STEADIEST, reactionMs: 400 },
});

function expectNoneHeld(game, createPlayer, count, first = FRESH_SEEDS) {
  const runs = judgeSeeds(game, createPlayer, count, first);
  expect(runs.filter(({ hold, silver }) => hold ?? silver?.hold)).toEqual([]);
}

describe.for(checkedGames)('%s', (game) => {
  test.for(PEOPLE)('no run of a person is held: %s', (person) => {
    const first = FRESH_SEEDS + PEOPLE.indexOf(person) * PERSON_SEEDS;
    expectNoneHeld(game, (random) => BOTS[game].skilled(person[1], random), PERSON_SEEDS, first);
  });

  test('every instant run is held', () => {
    expect(heldSeeds(game, SKILLS.perfect, INSTANT_SEEDS)).toHaveLength(INSTANT_SEEDS);
  });
});

describe.for(Object.keys(HABITS))('in %s, the steadiest person is not held', (game) => {
  test.for(Object.entries(HABITS[game]))('who %s', ([, create]) => {
    expectNoneHeld(game, (random) => create(STEADIEST, random), HABIT_SEEDS);
  });

  test('at 30 frames a second', () => {
    const create = (random) => onSlowDevice(BOTS[game].skilled(STEADIEST, random), 2);
    expectNoneHeld(game, create, HABIT_SEEDS);
  });
});

const DELAYS = Object.keys(TIMINGS).flatMap((timing) =>
  [160, 250, 400].flatMap((ms) => [0, 0.1].map((jitter) => ({ timing, ms, jitter }))),
);
const NTH_TICKS = [1, 2, 3, 4, 5, 7, 10, 12, 15, 24, 30].map((n) => ({ n }));

/** The scripts that docs/fair-play.md says cannot be told from a person. */
function passesForAPerson(game, brain, { timing, jitter, n }) {
  const drifts = timing === 'between looks' && jitter > 0;
  if (game === 'kids-vs-icecream') return drifts || (brain === 'keeping one aim' && n < 5);
  return drifts && brain.endsWith('each turn');
}

describe.for(Object.keys(BRAINS))('in %s', (game) => {
  test.for(Object.entries(BRAINS[game]))(
    'a script is held from silver on, however it is timed: %s',
    ([name, brain]) => {
      const scripts = [...DELAYS, ...NTH_TICKS].filter((it) => !passesForAPerson(game, name, it));
      const silvers = scripts.flatMap((script) => {
        const create = (random) =>
          script.n ? everyNthTick(game, brain, script.n) : delayed(game, brain, script, random);
        return judgeSeeds(game, create, SCRIPT_SEEDS, FRESH_SEEDS)
          .filter(({ silver }) => silver)
          .map((run) => ({ script, ...run }));
      });
      expect(silvers.filter(({ hold, silver }) => !hold || !silver.hold)).toEqual([]);
      expect(silvers.length).toBeGreaterThan((scripts.length * SCRIPT_SEEDS) / 2);
    },
  );
});

test.for([160, 250, 400])(
  'a script that waits %i ms at each of five forks or more is held',
  (ms) => {
    const timing = { timing: 'before each key', ms };
    const create = (random) => delayed('maze', stoppingAtForks, timing, random);
    const runs = judgeSeeds('maze', create, 40, FRESH_SEEDS).filter(
      (run) => run.evidence.tries >= 5,
    );
    expect(runs.filter(({ hold }) => !hold)).toEqual([]);
    expect(runs.length).toBeGreaterThan(20);
  },
);
