import { describe, expect, test } from 'vitest';
import { rules } from '$lib/games/dungeon/rules';
import { act, BUY_ATTACK, BUY_DEFENCE, BUY_HP, DOWN, LEFT, RIGHT } from './support/dungeon';
import { scene, times, toFloor, tower, UNDO, UP } from './support/dungeon';

const allButMoves = (state) => structuredClone({ ...state, moves: undefined });

test('the hero starts on floor 1 with 100 HP, attack 5, defence 3 and nothing else', () => {
  const { hero } = tower(1);
  expect(hero).toMatchObject({
    hp: 100,
    attack: 5,
    defence: 3,
    level: 1,
    gold: 0,
    keys: [0, 0, 0],
  });
  expect(hero.place).toBeLessThan(16 * 12);
  expect(rules.score(tower(1))).toBe(0);
});

test('actions 1 to 4 walk left, down, right and up', () => {
  const state = scene('.@ ..');
  const places = [LEFT, DOWN, RIGHT, UP].map((way) => act(state, way) && state.hero.place);
  expect(places).toEqual([0, 16, 17, 1]);
});

test('walls and the edges of a floor stop the hero', () => {
  const state = scene('...............@ .');
  act(state, RIGHT, UP, DOWN);
  expect(state.hero.place).toBe(15);
});

test.each([
  ['C', { gold: 10 }],
  ['H', { hp: 200 }],
  ['E', { hp: 500 }],
  ['A', { attack: 7 }],
  ['D', { defence: 6 }],
  ['S', { attack: 15 }],
  ['T', { attack: 20 }],
  ['U', { attack: 25 }],
  ['P', { keys: [0, 1, 0] }],
])('item %s is taken once, and leaves the hero with %o', (item, expected) => {
  const state = scene(`@${item}`);
  act(state, RIGHT, LEFT, RIGHT);
  expect(state.hero).toMatchObject(expected);
});

test.each([...'ypr'].map((door, colour) => [colour, door]))(
  'a door takes one key of its own colour (%i)',
  (colour, door) => {
    const keys = (own) => [1, 1, 1].with(colour, own);
    const locked = scene(`@${door}`, { keys: keys(0) });
    expect(act(locked, RIGHT).at(-1)).toMatchObject({ reason: 'locked', tile: door });
    expect(locked.tiles[1]).toBe(door);

    const state = scene(`@${door}`, { keys: keys(2) });
    act(state, RIGHT, RIGHT);
    expect(state.hero).toMatchObject({ place: 1, keys: [1, 1, 1] });
  },
);

describe('a fight', () => {
  test('costs the blows of the monster, which strikes second', () => {
    // The slime is 100/7/4. Attack 10 needs ⌈100 ÷ 6⌉ = 17 blows, and takes 16 of 7 − 3.
    const state = scene('@2', { attack: 10 });
    expect(act(state, RIGHT).at(-1)).toMatchObject({ type: 'fight', blows: 17, cost: 64 });
    expect(state.hero).toMatchObject({ hp: 36, experience: 8, gold: 10, place: 0 });
    expect(state.tiles[1]).toBe('.');
  });

  test('never heals, however good the defence', () => {
    const state = scene('@1', { defence: 50 });
    act(state, RIGHT);
    expect(state.hero).toMatchObject({ hp: 100, experience: 4, gold: 5 });
  });

  test.each([
    [{ attack: 4 }, { reason: 'armour', need: 5 }],
    [
      { attack: 10, hp: 64 },
      { reason: 'deadly', need: 65 },
    ],
  ])('is refused to a hero with %o, with the reason', (hero, refusal) => {
    const state = scene('@2', hero);
    const before = allButMoves(state);
    expect(act(state, RIGHT).at(-1)).toMatchObject(refusal);
    expect(allButMoves(state)).toEqual(before);
  });

  test('may leave a single hit point', () => {
    const state = scene('@2', { attack: 10, hp: 65 });
    act(state, RIGHT);
    expect(state.hero.hp).toBe(1);
  });
});

test.each([
  [1, 95, { level: 1, experience: 99, hp: 100 }],
  [1, 96, { level: 2, experience: 0, hp: 150, attack: 8, defence: 5 }],
  [3, 295, { level: 3, experience: 299, hp: 100 }],
  [3, 299, { level: 4, experience: 0, hp: 250, attack: 8, defence: 5 }],
])('on level %i, with %i experience, four more give %o', (level, experience, expected) => {
  const state = scene('@1', { level, experience });
  act(state, RIGHT);
  expect(state.hero).toMatchObject(expected);
});

test('a mystery box turns into an item or a weak monster', () => {
  const state = scene('?@!');
  act(state, LEFT, RIGHT);
  expect(state.tiles.slice(0, 3)).toBe('H.1');
});

describe('the stairs', () => {
  const twoFloors = () => scene('@CY>|<y1.H', { keys: [1, 0, 0] });

  test('going down a floor and up again finds everything as it was left', () => {
    const state = twoFloors();
    act(state, ...times(7, RIGHT), LEFT);
    const left = state.tiles;
    expect(left.slice(0, 4) + left.slice(192, 197)).toBe('...><...H');
    act(state, LEFT);
    expect(state.hero.place).toBe(3);
    act(state, LEFT, RIGHT);
    expect(state.hero.place).toBe(192);
    expect(state.tiles).toBe(left);
  });

  test('climbed a second time leave the highest floor reached as it was', () => {
    const state = scene('@>|<>|<');
    act(state, RIGHT, RIGHT, toFloor(1), LEFT, RIGHT);
    expect([state.hero.place, rules.score(state)]).toEqual([192, 2 * 250]);
  });

  test('lead at once to any floor seen, and to no other', () => {
    const state = twoFloors();
    const placeAfter = (...actions) => act(state, ...actions) && state.hero.place;
    expect(placeAfter(toFloor(2))).toBe(0);
    expect(placeAfter(RIGHT, RIGHT, RIGHT, toFloor(1))).toBe(3);
    expect(placeAfter(LEFT, toFloor(2))).toBe(192);
    expect(placeAfter(toFloor(3))).toBe(192);
  });
});

describe('the shop', () => {
  test('charges 20, 40, 80, 140 and 220, whatever is bought; only the HP offer grows', () => {
    const state = scene('@&', { gold: 500 });
    const bought = act(state, BUY_HP, BUY_ATTACK, BUY_HP, BUY_DEFENCE, BUY_ATTACK);
    expect(bought.map(({ gain }) => gain)).toEqual([
      { gold: -20, hp: 100 },
      { gold: -40, attack: 2 },
      { gold: -80, hp: 300 },
      { gold: -140, defence: 4 },
      { gold: -220, attack: 2 },
    ]);
    expect(state.hero).toMatchObject({ gold: 0, hp: 500, attack: 9, defence: 7 });
  });

  test('sells nothing for too little gold, and says so', () => {
    const state = scene('@&', { gold: 19 });
    expect(act(state, BUY_HP)).toEqual([{ type: 'refusal', reason: 'gold', need: 20 }]);
    expect(state.hero).toMatchObject({ gold: 19, hp: 100, purchases: 0 });
  });

  test('sells only to a hero who stands beside it', () => {
    const state = scene('@.&', { gold: 20 });
    expect(act(state, BUY_HP)).toEqual([]);
  });
});

describe('undo', () => {
  test.each([
    ['a fight', '@2H>|<C', [RIGHT]],
    ['a door', '@yH>|<C', [RIGHT]],
    ['a purchase', '@.H> &|<C', [BUY_HP]],
  ])('of %s restores everything since, but for the move count', (_, map, decision) => {
    const state = scene(map, { attack: 10, experience: 95, gold: 20, keys: [1, 0, 0] });
    const before = allButMoves(state);
    act(state, ...decision, ...times(4, RIGHT));
    expect(state.hero).toMatchObject({ topFloor: 1, place: 193 });
    act(state, UNDO);
    expect(allButMoves(state)).toEqual(before);
    expect(state.moves).toBe(6);
  });

  test('reaches back 20 decisions and no further', () => {
    const state = scene('@&', { gold: 100_000 });
    act(state, ...times(25, BUY_ATTACK), ...times(20, UNDO));
    expect(act(state, UNDO)).toEqual([{ type: 'refusal', reason: 'history' }]);
    expect(state.hero.attack).toBe(5 + 5 * 2);
  });

  test('cannot go back past a mystery box', () => {
    const state = scene('1@?');
    expect(act(state, LEFT, RIGHT, UNDO).at(-1)).toMatchObject({ reason: 'history' });
    expect(state.hero.beaten).toBe(1);
  });
});

describe('the score', () => {
  test('is 250 a floor climbed and 25 a monster, and for a win 5,000 and the HP left', () => {
    const state = scene('@1>|<9', { attack: 2000, hp: 77 });
    act(state, RIGHT, RIGHT, RIGHT);
    expect([rules.score(state), rules.over(state)]).toEqual([275, false]);
    act(state, RIGHT);
    expect([rules.score(state), rules.over(state)]).toEqual([250 + 50 + 5000 + 77, true]);
  });

  test('of the poorest win is above that of the richest loss', () => {
    const loss = tower(0);
    const monsters = loss.tiles.match(/[1-8!]/g).length;
    Object.assign(loss.hero, { topFloor: 6, beaten: monsters, hp: 1_000_000 });
    const win = { ...tower(0), won: true };
    Object.assign(win.hero, { topFloor: 6, beaten: 1, hp: 1 });
    expect(rules.score(win)).toBeGreaterThan(rules.score(loss));
  });
});
