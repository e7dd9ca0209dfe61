import { beside, isSafe, tileAt, WALL, WAYS } from './rules/tiles';

/** For each place that can be walked onto or into, nearest first: the step that gets there. */
export type Reachable = Map<number, { from: number; way: number }>;

/** A breadth-first search over ground and loot alone, so that no path fights or opens anything. */
export function explore(tiles: string, start: number, goal?: number): Reachable {
  const reach: Reachable = new Map();
  const queue = [start];
  for (const from of queue) {
    for (const way of WAYS) {
      const place = beside(from, way);
      const tile = tileAt(tiles, place);
      if (tile === WALL || place === start || reach.has(place)) continue;
      reach.set(place, { from, way });
      if (place === goal) return reach;
      if (isSafe(tile)) queue.push(place);
    }
  }
  return reach;
}

/** The steps of a shortest safe path, the last of them into `goal`. None if there is no path. */
export function pathTo(tiles: string, start: number, goal: number): number[] {
  const reach = explore(tiles, start, goal);
  const ways: number[] = [];
  for (let step = reach.get(goal); step; step = reach.get(step.from)) ways.unshift(step.way);
  return ways;
}

/** One step, and then on until the way is barred or something new comes up at either side. */
export function pathToJunction(tiles: string, start: number, way: number): number[] {
  const sides = WAYS.filter((side) => side % 2 !== way % 2);
  const look = (place: number, side: number): string => tileAt(tiles, beside(place, side));
  const ways = [way];
  for (let last = start; isSafe(look(last, way)); ways.push(way)) {
    const place = beside(last, way);
    const isNew = (side: number): boolean => ![WALL, look(last, side)].includes(look(place, side));
    if (sides.some(isNew) || !isSafe(look(place, way))) break;
    last = place;
  }
  return ways;
}
