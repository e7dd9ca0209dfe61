import { describe, expect, test } from 'vitest';
import { rules } from '$lib/games/kids-vs-icecream/rules';
import { DIRECTIONS } from '$lib/games/kids-vs-icecream/rules/directions';
import { createLevel } from '$lib/games/kids-vs-icecream/rules/levels';
import { kidsLeft } from '$lib/games/kids-vs-icecream/rules/state';
import { nthSeed } from '../bots/bot';

const start = (seed = 0) => rules.start({ seed: nthSeed(seed) }, 1);
const kid = (x, wants = 1, pxPerTick = 0) => ({ kind: 'foot', x, wants, pxPerTick, look: 0 });
const scoop = (x, y, vx, vy = 0) => ({ x, y, vx, vy, serial: 0 });

/** A lane that nobody enters. A kid stands far out of reach, so that the level stays open. */
const lane = ({ kids = [], ...rest } = {}) => ({
  ...start(),
  waiting: [],
  kids: [...kids, kid(-900)],
  ...rest,
});

/** Steps with the same actions on every tick, and returns the events with their ticks. */
function play(state, ticks, actions = []) {
  const events = [];
  for (let tick = 0; tick < ticks; tick++) {
    rules.step(state, actions, (event) => events.push({ ...event, tick }));
  }
  return events;
}
const ticksOf = (type, events) =>
  events.filter((event) => event.type === type).map(({ tick }) => tick);

function deal(level, seed = 0) {
  const { tuning, random } = start(seed);
  return createLevel(tuning, random, level);
}
const deals = (level) => Array.from({ length: 200 }, (_, seed) => deal(level, seed));
const range = (values) => [Math.min(...values), Math.max(...values)];

describe('the launcher', () => {
  test('an action is 1 + whole degrees, from flat to straight up', () => {
    expect([-1, 1, 91, 92].map(rules.knows)).toEqual([false, true, true, false]);
    DIRECTIONS.forEach(({ x, y }, degrees) => {
      expect(x).toBeCloseTo(-Math.cos((degrees * Math.PI) / 180), 4);
      expect(y).toBeCloseTo(-Math.sin((degrees * Math.PI) / 180), 4);
    });
  });

  test('a scoop leaves (580, 350) at 470 px/s and falls at 610 px/s²', () => {
    const state = lane();
    play(state, 1, [31]);
    play(state, 29);
    expect(state.scoops[0].x).toBeCloseTo(580 - (470 * Math.sqrt(3)) / 4, 1);
    expect(state.scoops[0].y).toBeCloseTo(350 - 470 / 4 + 610 / 8, 1);
  });

  test('however fast the clicks, one scoop leaves per 10 ticks', () => {
    expect(ticksOf('fire', play(lane(), 35, [46, 46, 46]))).toEqual([0, 10, 20, 30]);
  });

  test('a scoop that hits the ground is a spill; eight count at most', () => {
    const state = lane({ scoops: [scoop(300, 353, 0, 2)] });
    play(state, 1);
    expect(state).toMatchObject({ spills: 1, scoops: [] });
    play(state, 600, [1]);
    expect(state.spills).toBe(8);
  });

  test('each spill adds 4 ticks to the reload', () => {
    expect(ticksOf('fire', play(lane({ spills: 3 }), 50, [91]))).toEqual([0, 22, 44]);
  });

  test('a shot starts the rest afresh', () => {
    const state = lane({ spills: 1 });
    play(state, 17);
    play(state, 1, [91]);
    // The other 13 ticks of the reload, and then all 18 of a rest.
    expect(ticksOf('wipe', play(state, 40))).toEqual([13 + 18 - 1]);
  });

  test('a loaded launcher wipes off a spill for every 18 ticks of rest', () => {
    const state = lane({ spills: 2, reloadTicks: 5 });
    expect(ticksOf('wipe', play(state, 60))).toEqual([22, 40]);
    expect(state.spills).toBe(0);
  });
});

describe('a hit', () => {
  test('uses up the scoop; the kid needs one less and is pushed back 20 px', () => {
    const state = lane({ kids: [kid(300, 3)], scoops: [scoop(335, 320, -7)] });
    play(state, 1);
    expect(state.kids[0]).toMatchObject({ x: 280, wants: 2 });
    expect(state).toMatchObject({ scoops: [], served: 0, spills: 0 });
  });

  test('that leaves a kid wanting nothing scores one, and the kid goes', () => {
    const state = lane({ kids: [kid(300)], scoops: [scoop(335, 320, -7)] });
    play(state, 1);
    expect([rules.score(state), kidsLeft(state)]).toEqual([1, 1]);
  });

  test.each([
    ['too fast for a point test', scoop(400, 320, -200), 1],
    ['that clips a corner between two ticks', scoop(303, 299, -5, 5), 1],
    ['that passes just outside a corner', scoop(301, 296, -5, 5), 0],
    ['just over the head', scoop(400, 299.5, -200), 0],
    ['just under the top', scoop(400, 300.5, -200), 1],
    ['at the feet', scoop(400, 353.5, -200), 1],
    ['below the feet', scoop(400, 354.5, -200), 0],
    ['straight down the front edge', scoop(332, 290, 0, 20), 1],
    ['straight down, past the front edge', scoop(332.5, 290, 0, 20), 0],
    ['straight down, behind the kid', scoop(299.5, 290, 0, 20), 0],
  ])('is the segment crossing a box 32 wide, from y = 300 to 354: a scoop %s', (_, shot, hits) => {
    const state = lane({ kids: [kid(300)], scoops: [shot] });
    play(state, 1);
    expect(state.served).toBe(hits);
  });

  test.each([
    [250, 300, [5, 4]],
    [300, 250, [4, 5]],
  ])('goes to the first kid on the segment, of those at %i and %i', (older, newer, left) => {
    const state = lane({ kids: [kid(older, 5), kid(newer, 5)], scoops: [scoop(400, 320, -200)] });
    play(state, 1);
    expect(state.kids.slice(0, 2).map(({ wants }) => wants)).toEqual(left);
  });

  test('comes once a tick to a kid; a second scoop flies on', () => {
    const scoops = [scoop(400, 320, -200), scoop(400, 330, -200)];
    const state = lane({ kids: [kid(300, 5)], scoops });
    play(state, 1);
    expect([state.kids[0].wants, state.scoops.length]).toEqual([4, 1]);
  });
});

describe('the kids', () => {
  test('one past x = 520 ends the run', () => {
    const state = lane({ kids: [kid(519, 1, 1)] });
    play(state, 1);
    expect(rules.over(state)).toBe(false);
    play(state, 1);
    expect(rules.over(state)).toBe(true);
  });

  test.each([
    ['foot', 1, 1, 150],
    ['skates', 3, 3, 180],
    ['bike', 7, 5, 210],
  ])(
    '%s, as on level %i: wants %i, and comes from the left at %i px/s',
    (kind, level, wants, speed) => {
      const state = { ...start(), waiting: deal(level) };
      play(state, 60);
      expect(state.kids).toMatchObject([{ kind, wants, x: expect.closeTo(speed - 32) }]);
    },
  );

  test('levels 1 to 8 have their fixed crowds', () => {
    const crowd = (level) =>
      ['foot', 'skates', 'bike']
        .map((kind) => deal(level).filter((one) => one.kind === kind).length)
        .join('/');
    expect([1, 2, 3, 4, 5, 6, 7, 8].map(crowd).join(' ')).toBe(
      '4/0/0 10/0/0 0/4/0 0/5/0 0/8/0 6/10/0 0/0/8 6/5/5',
    );
  });

  test.each([
    [1, 60],
    [8, 60],
    [9, 90],
    [10, 88],
    [11, 87],
    [48, 31],
    [49, 30],
    [70, 30],
  ])('on level %i they enter every %i ticks', (level, gap) => {
    const state = { ...start(), level, waiting: [kid(0), kid(0), kid(0)] };
    expect(ticksOf('enter', play(state, 200))).toEqual([0, gap, 2 * gap]);
  });

  test.each([
    [9, 16, 24],
    [20, 38, 57],
  ])('level %i has %i to %i of them', (level, least, most) => {
    expect(range(deals(level).map((kids) => kids.length))).toEqual([least, most]);
  });

  test.each([
    ['foot', [1, 5], 150],
    ['skates', [3, 8], 180],
    ['bike', [5, 10], 210],
  ])('after level 8 a third are %s, wanting %j, up to (L − 8) %% faster', (kind, wants, speed) => {
    for (const level of [9, 18]) {
      const all = deals(level).flat();
      const kids = all.filter((one) => one.kind === kind);
      expect(kids.length / all.length).toBeCloseTo(1 / 3, 1);
      expect(range(kids.map((one) => one.wants))).toEqual(wants);
      const percents = kids.map((one) => ((one.pxPerTick * 60) / speed - 1) * 100);
      expect(range(percents)).toEqual([expect.closeTo(0, 1), expect.closeTo(level - 8, 1)]);
    }
  });
});

describe('between levels', () => {
  function cleared() {
    const state = { ...start(), waiting: [], kids: [kid(300)], scoops: [scoop(335, 320, -7)] };
    play(state, 1);
    return state;
  }

  test('the next-level screen waits for a press', () => {
    const state = cleared();
    expect(play(state, 5000)).toEqual([]);
    expect(state).toMatchObject({ phase: 'cleared', level: 1 });
  });

  test('a press counts from the 45th tick and fires nothing; the truck drives for 2 s', () => {
    const state = cleared();
    expect(play(state, 165, [31])).toEqual([
      { type: 'driving', tick: 44 },
      { type: 'serving', tick: 164 },
    ]);
    expect([state.level, kidsLeft(state)]).toEqual([2, 10]);
  });
});
