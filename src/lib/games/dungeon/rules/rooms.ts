import { below, pick, shuffled, type Random } from '../../../engine/random';
import { beside, COLUMNS, DOWN, FLOOR_TILES, LEFT, RIGHT, ROWS, UP, WAYS } from './tiles';

export interface Room {
  places: number[];
  /** The gap in the wall that leads in, and the tile behind it. The first room has neither. */
  entry?: { gate: number; inside: number };
  /** A tile that is next to no gate, so that something can stand on it without blocking a way. */
  freeSpot: number;
}

export interface Layout {
  /** Each opens off an earlier one. */
  rooms: Room[];
  shortcuts: number[];
}

/** A piece of wall with a room on either side, seen from one of them. */
interface Gap {
  gate: number;
  inside: number;
  from: number;
  to: number;
}

const ROOMS_ACROSS = 4;
const ROOMS_DOWN = 3;
/** A room at least this long and wide stays in one piece when a tile of it is taken. */
const LEAST_SIDE = 2;
/** One room in this many branches off anywhere. The rest lead on from the last, if they can. */
const BRANCH_ODDS = 4;

/** Splits a length into `count` runs of coordinates, with one left out between them for a wall. */
function divide(random: Random, length: number, count: number): number[][] {
  const sizes = Array<number>(count).fill(LEAST_SIDE);
  for (let spare = length + 1 - count * (LEAST_SIDE + 1); spare > 0; spare--) {
    sizes[below(random, count)]!++;
  }
  let next = 0;
  return sizes.map((size) => Array.from({ length: size + 1 }, () => next++).slice(0, size));
}

/** The places of twelve rooms, in rows or in columns that are each split at random. */
function partition(random: Random): number[][] {
  const across = (): number[][] => divide(random, COLUMNS, ROOMS_ACROSS);
  const down = (): number[][] => divide(random, ROWS, ROOMS_DOWN);
  const room = (columns: number[], rows: number[]): number[] =>
    rows.flatMap((row) => columns.map((column) => row * COLUMNS + column));
  return below(random, 2) === 0
    ? down().flatMap((rows) => across().map((columns) => room(columns, rows)))
    : across().flatMap((columns) => down().map((rows) => room(columns, rows)));
}

function findGaps(areas: number[][]): Gap[] {
  const owners = new Map<number, number>();
  areas.forEach((places, area) => places.forEach((place) => owners.set(place, area)));
  const gaps: Gap[] = [];
  const look = (gate: number, outside: number, inside: number): void => {
    const [from, to] = [owners.get(outside), owners.get(inside)];
    if (from === undefined || to === undefined) return;
    gaps.push({ gate, inside, from, to }, { gate, inside: outside, from: to, to: from });
  };
  for (let gate = 0; gate < FLOOR_TILES; gate++) {
    if (owners.has(gate)) continue;
    look(gate, beside(gate, LEFT), beside(gate, RIGHT));
    look(gate, beside(gate, UP), beside(gate, DOWN));
  }
  return gaps;
}

/** Gives up in the rare case that the gates leave a room no way in, or no free spot. */
function tryLayout(random: Random, shortcutCount: number): Layout | undefined {
  const areas = partition(random);
  let gaps = shuffled(random, findGaps(areas));
  const besideGates = new Set<number>();
  const cut = ({ gate, from, to }: Gap): void => {
    for (const way of WAYS) besideGates.add(beside(gate, way));
    const joinsTheSame = (gap: Gap): boolean =>
      (gap.from === from && gap.to === to) || (gap.from === to && gap.to === from);
    gaps = gaps.filter((gap) => !besideGates.has(gap.gate) && !joinsTheSame(gap));
  };

  const order = [below(random, areas.length)];
  const entries: Room['entry'][] = [undefined];
  while (order.length < areas.length) {
    const open = gaps.filter(({ from, to }) => order.includes(from) && !order.includes(to));
    const onward = below(random, BRANCH_ODDS) > 0 && open.find(({ from }) => from === order.at(-1));
    const gap = onward || open[0];
    if (!gap) return undefined;
    cut(gap);
    order.push(gap.to);
    entries.push(gap);
  }

  const shortcuts: number[] = [];
  while (shortcuts.length < shortcutCount) {
    const [gap] = gaps;
    if (!gap) return undefined;
    cut(gap);
    shortcuts.push(gap.gate);
  }

  const rooms: Room[] = [];
  for (const [index, area] of order.entries()) {
    const places = areas[area]!;
    const freeSpots = places.filter((place) => !besideGates.has(place));
    if (freeSpots.length === 0) return undefined;
    rooms.push({ places, entry: entries[index], freeSpot: pick(random, freeSpots) });
  }
  return { rooms, shortcuts };
}

/** The walls of one floor, in places from 0 to `FLOOR_TILES - 1`. */
export function layOutRooms(random: Random, shortcutCount: number): Layout {
  for (;;) {
    const layout = tryLayout(random, shortcutCount);
    if (layout) return layout;
  }
}
