import { shuffled, type Random } from '../../../engine/random';
import { layOutRooms, type Room } from './rooms';
import { BOSS, FLOOR_TILES, GROUND, SHOP, STAIRS_DOWN, STAIRS_UP, WALL } from './tiles';
import type { FloorPlan, Wing } from './tuning';

export interface Tower {
  tiles: string;
  start: number;
  /** Places that win the tower when visited in this order, with all gold spent on defence. */
  route: number[];
}

/** Tiles that cannot be walked over, and so go on a room's `freeSpot`. A wing has at most one. */
const FIXTURES = STAIRS_UP + SHOP + BOSS;

/** Fills a wing's rooms, and returns its places: gates, then loot, then any fixture. */
function fillRooms(random: Random, tiles: string[], rooms: Room[], wing: Wing): number[] {
  const [gates, contents] = wing;
  const filled: number[] = [];
  const put = (tile: string, place: number): void => {
    tiles[place] = tile;
    filled.push(place);
  };
  shuffled(random, [...gates]).forEach((gate, index) => put(gate, rooms[index]!.entry!.gate));

  const fixture = [...contents].find((tile) => FIXTURES.includes(tile));
  const { freeSpot } = rooms.at(-1)!;
  const isFree = (place: number): boolean => tiles[place] === GROUND && place !== freeSpot;
  const free = rooms.map(({ places }) => shuffled(random, places.filter(isFree)));
  // Each room gets one thing, and the rest fall anywhere: some rooms are rich and some are poor.
  const spots = [...free.map((places) => places.pop()!), ...shuffled(random, free.flat())];
  const loot = [...contents].filter((tile) => tile !== fixture);
  shuffled(random, loot).forEach((tile, index) => put(tile, spots[index]!));
  if (fixture) put(fixture, freeSpot);
  return filled;
}

function buildFloor(random: Random, plan: FloorPlan, floor: number): Tower {
  const { rooms, shortcuts } = layOutRooms(random, plan.shortcuts.length);
  const tiles = Array<string>(FLOOR_TILES).fill(WALL);
  for (const { places } of rooms) for (const place of places) tiles[place] = GROUND;
  const start = rooms[0]!.freeSpot;
  if (floor > 0) tiles[start] = STAIRS_DOWN;

  const route = plan.route.flatMap((wing) =>
    fillRooms(random, tiles, rooms.splice(0, Math.max(1, wing[0].length)), wing),
  );
  const sideRooms = shuffled(random, rooms);
  [...plan.sentries].forEach((tile, index) => (tiles[sideRooms[index]!.entry!.inside] = tile));
  fillRooms(random, tiles, sideRooms, plan.side);
  shortcuts.forEach((gate, index) => (tiles[gate] = plan.shortcuts[index]!));

  const offset = floor * FLOOR_TILES;
  return { tiles: tiles.join(''), start, route: route.map((place) => offset + place) };
}

export function buildTower(random: Random, plans: readonly FloorPlan[]): Tower {
  const floors = plans.map((plan, floor) => buildFloor(random, plan, floor));
  return {
    tiles: floors.map(({ tiles }) => tiles).join(''),
    start: floors[0]!.start,
    route: floors.flatMap(({ route }) => route),
  };
}
