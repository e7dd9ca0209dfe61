import { expect, test } from 'vitest';
import { beside, tilesOfFloor, WAYS } from '$lib/games/dungeon/rules/tiles';
import { TUNINGS } from '$lib/games/dungeon/rules/tuning';
import { act, BUY_DEFENCE, RIGHT, scene, times, tower, towersLostByRoute } from './support/dungeon';

const towers = Array.from({ length: 100 }, (_, index) => tower(index));
const floorsOf = ({ tiles }) => Array.from({ length: 7 }, (_, at) => tilesOfFloor(tiles, at));

test('each of 30 towers is won by its route, played through the rules', () => {
  expect(towersLostByRoute(30)).toEqual([]);
});

test('the route wins in its worst arrangement, with all gates of a wing before any of its loot', () => {
  let { hero } = tower(0);
  /** Meets one tile, and says whether it gave way. */
  const meet = (tile) => {
    const state = scene(`@${tile}`, hero);
    act(state, RIGHT, ...times(9, BUY_DEFENCE));
    hero = state.hero;
    return '&>'.includes(tile) || state.tiles[1] === '.';
  };
  for (const [gates, contents] of TUNINGS[1].floors.flatMap(({ route }) => route)) {
    // With one kind of guard to a wing, the order of its gates cannot matter.
    expect(new Set(gates.match(/\d/g)).size).toBeLessThanOrEqual(1);
    for (const tile of gates + contents) expect(meet(tile), `${tile} of ${gates}`).toBe(true);
  }
});

test('a tower is seven floors of 16 × 12, and no two floors have the same walls', () => {
  for (const { tiles } of towers) expect(tiles).toHaveLength(7 * 16 * 12);
  const walls = towers.flatMap(floorsOf).map((floor) => floor.replace(/[^#]/g, '.'));
  expect(new Set(walls).size).toBe(700);
});

test("a floor's loot, doors and monsters are the same in every tower", () => {
  const totals = (state) => floorsOf(state).map((floor) => floor.match(/[^#.]/g).sort().join(''));
  for (const state of towers) expect(totals(state)).toEqual(totals(towers[0]));
});

test('a tower has more doors than keys, of every colour, counting those in boxes', () => {
  const all = towers[0].tiles + TUNINGS[1].floors.map(({ boxes }) => boxes).join('');
  const count = (tile) => all.split(tile).length - 1;
  for (const door of 'ypr') expect(count(door)).toBeGreaterThan(count(door.toUpperCase()));
});

test('stairs join the floors both ways, and the boss waits on the seventh', () => {
  const landmarks = floorsOf(towers[0]).map((floor) => floor.match(/[<>9]/g).sort().join(''));
  expect(landmarks).toEqual(['>', '<>', '<>', '<>', '<>', '<>', '9<']);
});

test('no tile is walled off, or cut off by the stairs or a shop', () => {
  for (const floor of towers.flatMap(floorsOf)) {
    const reached = new Set([floor.indexOf('.')]);
    for (const place of reached) {
      if ('<>&9'.includes(floor[place])) continue;
      const around = WAYS.map((way) => beside(place, way));
      for (const next of around) if ((floor[next] ?? '#') !== '#') reached.add(next);
    }
    expect(reached.size).toBe(floor.replaceAll('#', '').length);
  }
});
