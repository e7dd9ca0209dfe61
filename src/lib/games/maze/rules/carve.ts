import { below, type Random } from '../../../engine/random';
import { beside, exitOf, HEDGE, PATH, startOf, WAYS, type Maze } from './grid';

/** Rooms lie on odd rows and columns, with a hedge or a gap between each two. */
const STEPS_PER_ROOM = 2;
const UNDUG = 0;
const DUG = 1;
const RIM = 2;

/** A grid of `UNDUG` tiles inside a border of `RIM`, which is never carved. */
function createGround(width: number, height: number): Uint8Array {
  const ground = new Uint8Array(width * height).fill(RIM);
  for (let row = 1; row < height - 1; row++)
    ground.fill(UNDUG, row * width + 1, (row + 1) * width - 1);
  return ground;
}

/**
 * A randomised depth-first backtracker. It enters each room once, so there is no loop, and its
 * stack on entering the exit is the route. It gives up there if that is not `routeSteps` long.
 */
function dig(
  random: Random,
  shape: Omit<Maze, 'tiles'>,
  ground: Uint8Array,
  routeSteps?: number,
): boolean {
  const strides = WAYS.map((way) => beside(shape, 0, way));
  const exit = exitOf(shape);
  const stack = [startOf(shape)];
  const fresh = [0, 0, 0, 0];
  ground[startOf(shape)] = DUG;

  while (stack.length > 0) {
    const room = stack[stack.length - 1]!;
    let choices = 0;
    for (let index = 0; index < strides.length; index++) {
      const stride = strides[index]!;
      if (ground[room + stride] !== RIM && ground[room + 2 * stride] === UNDUG)
        fresh[choices++] = stride;
    }
    if (choices === 0) {
      stack.pop();
      continue;
    }
    const stride = fresh[below(random, choices)]!;
    const next = room + 2 * stride;
    if (routeSteps && next === exit && stack.length * STEPS_PER_ROOM !== routeSteps) return false;
    ground[room + stride] = ground[next] = DUG;
    stack.push(next);
  }
  return true;
}

/** A maze with odd sides: the first from this generator with a route of `routeSteps`, if given. */
export function carve(random: Random, width: number, height: number, routeSteps?: number): Maze {
  const shape = { width, height };
  const untouched = createGround(width, height);
  const ground = untouched.slice();
  while (!dig(random, shape, ground, routeSteps)) ground.set(untouched);
  let tiles = '';
  for (let tile = 0; tile < ground.length; tile++) tiles += ground[tile] === DUG ? PATH : HEDGE;
  return { width, height, tiles };
}
