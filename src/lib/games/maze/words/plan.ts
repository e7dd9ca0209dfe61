// The word mode's garden. It is only a picture: the rules count forks and ticks, and know no tiles.
// Every way from a fork leads to the next one, and a gate out of sight closes each wrong way.
import { cycle, scatter } from '../../../kit/easing';
import type { Branch, Fork } from '../rules/forks';
import { beside, HEDGE, LEFT, PATH, RIGHT, UP, type Maze, type Way } from '../rules/grid';

/** How far the lantern shows the garden. No gate is this near to its fork. */
export const SIGHT_TILES = 5.2;

/** A letter is a move of two tiles, from one room to the next. */
const MOVES: Record<string, Way> = { L: LEFT, R: RIGHT, U: UP };
const LEAD_IN = 'UUU';
const TO_GATE: Record<Branch, string> = { [LEFT]: 'LLUU', [UP]: 'UUU', [RIGHT]: 'RRUU' };
const FROM_GATE: Record<Branch, string[]> = {
  [LEFT]: ['UUURRU', 'URUURU', 'UURURU', 'URURUU'],
  [UP]: ['URULU', 'ULURU', 'UUU'],
  [RIGHT]: ['UUULLU', 'ULUULU', 'UULULU', 'ULULUU'],
};

const WIDTH = 23;
const ROWS_PER_FORK = 12;
/** Above home and below the first fork, so that the garden's rim is never in sight. */
const SPARE_ROWS = 13;

export interface Plan {
  maze: Maze;
  /** For each fork and then for home, the tiles that lead to it from the fork before. */
  routes: number[][];
}

function follow(from: number, moves: string): number[] {
  const tiles = [from];
  for (const move of moves) {
    const stride = beside({ width: WIDTH, height: 0 }, 0, MOVES[move]!);
    tiles.push(tiles.at(-1)! + stride, tiles.at(-1)! + 2 * stride);
  }
  return tiles;
}

export const tileOfFork = ({ routes }: Plan, index: number): number => routes[index]!.at(-1)!;

/** The tiles from a fork to the gate of one of its ways. */
export const routeToGate = (fork: number, way: Branch): number[] => follow(fork, TO_GATE[way]);

/** Joins the rooms that no way has used into paths of their own, which are only to look at. */
function fillIn(tiles: string[], salt: number): void {
  const used = [...tiles];
  for (let row = 1; (row + 1) * WIDTH < tiles.length; row += 2) {
    for (let column = 1; column < WIDTH; column += 2) {
      const room = row * WIDTH + column;
      if (used[room] === PATH) continue;
      const outwards = column < WIDTH / 2 ? -1 : 1;
      const strides = column > 1 && column < WIDTH - 2 ? [-WIDTH, outwards] : [-WIDTH];
      const free = strides.filter((stride) => used[room + 2 * stride] === HEDGE);
      tiles[room] = PATH;
      if (free.length > 0) tiles[room + cycle(free, scatter(room, salt) * free.length)] = PATH;
    }
  }
}

export function planOf(forks: readonly Fork[], seed: string): Plan {
  const salt = parseInt(seed.slice(0, 3), 16);
  const height = forks.length * ROWS_PER_FORK + 2 * SPARE_ROWS + 1;
  const tiles = Array<string>(WIDTH * height).fill(HEDGE);
  const dig = (route: number[]): void => route.forEach((tile) => (tiles[tile] = PATH));

  const firstFork = (height - 1 - SPARE_ROWS) * WIDTH + (WIDTH - 1) / 2;
  const routes = [follow(firstFork + 2 * LEAD_IN.length * WIDTH, LEAD_IN)];
  const shutGates: number[] = [];
  dig(routes[0]!);
  forks.forEach(({ signs, rightWay }, index) => {
    const fork = firstFork - index * ROWS_PER_FORK * WIDTH;
    for (const { way } of signs) {
      const onward = cycle(FROM_GATE[way], scatter(index, salt + way) * FROM_GATE[way].length);
      const route = follow(fork, TO_GATE[way] + onward);
      dig(route);
      if (way === rightWay) routes.push(route);
      else shutGates.push(routeToGate(fork, way).at(-1)! - WIDTH);
    }
  });
  const home = routes.at(-1)!.at(-1)!;
  for (let row = -2; row <= 0; row++) dig([-2, -1, 0, 1, 2].map((x) => home + row * WIDTH + x));
  fillIn(tiles, salt);
  // Last of all, so that nothing else in the garden depends on which ways are right.
  for (const gate of shutGates) tiles[gate] = HEDGE;
  return { maze: { width: WIDTH, height, tiles: tiles.join('') }, routes };
}
