import { expect } from 'vitest';
import { rules } from '$lib/games/maze/rules';
import { beginSearch, hasFound, moveSearch } from '$lib/games/maze/search';
import { nthSeed } from '../../bots/bot';
import { routeFrom, signposts } from '../../bots/maze';

export const mazeOf = (rows) => ({
  width: rows[0].length,
  height: rows.length,
  tiles: rows.join(''),
});

/** A race on a drawn maze, at the moment that its clock starts. */
export function raceOn(rows) {
  const maze = mazeOf(rows);
  const state = rules.start({ seed: nthSeed(0), width: 7, height: 7 }, 1);
  return { ...state, maze, free: false, tile: maze.width + 1, from: maze.width + 1 };
}

/** `[column, row]`, from 0. */
export const placeOf = ({ width }, tile) => [tile % width, Math.floor(tile / width)];

export const freeMaze = (index, width, height) =>
  rules.start({ seed: nthSeed(index), width, height }, 1).maze;

/** A connected graph has no loop exactly when it has one edge fewer than it has nodes. */
function expectTree(maze) {
  const { width, height, tiles } = maze;
  const paths = [...tiles].flatMap((tile, index) => (tile === '.' ? [index] : []));
  const edges = paths.flatMap((tile) => [tile + 1, tile + width].filter((n) => tiles[n] === '.'));
  const onRim = ([x, y]) => x === 0 || y === 0 || x === width - 1 || y === height - 1;
  const rooms = ((width - 1) / 2) * ((height - 1) / 2);
  expect(paths).toHaveLength(2 * rooms - 1);
  expect(signposts(maze).size).toBe(paths.length);
  expect(edges).toHaveLength(paths.length - 1);
  expect(paths.some((tile) => onRim(placeOf(maze, tile)))).toBe(false);
}

export function expectSoundRaces(count) {
  const seen = new Set();
  for (let index = 0; index < count; index++) {
    const { maze, tile } = rules.start({ seed: nthSeed(index) }, 1);
    expect([maze.width, maze.height, placeOf(maze, tile)]).toEqual([31, 31, [1, 1]]);
    expectTree(maze);
    expect(routeFrom(maze, tile)).toHaveLength(180);
    seen.add(maze.tiles);
  }
  expect(seen.size).toBe(count);
}

export function expectSoundFreePlays(count) {
  for (let index = 0; index < count; index++) {
    expectTree(freeMaze(index, 6 + (index % 94), 6 + ((index * 7 + (index >> 4)) % 94)));
  }
}

/** Runs the search to its end. `heads` are the tiles that it stood on. */
export function probes(maze, tile) {
  const search = beginSearch(tile);
  const heads = [];
  while (!hasFound(maze, search)) {
    moveSearch(maze, search);
    heads.push(search.stack.at(-1));
  }
  return { heads, ...search };
}

export function expectExitFromEveryTile(width, height) {
  const maze = freeMaze(1, width, height);
  const posts = signposts(maze);
  for (const tile of posts.keys()) {
    const { stack } = probes(maze, tile);
    expect([stack[0], placeOf(maze, stack.at(-1)), stack.length - 1]).toEqual([
      tile,
      [width - 2, height - 2],
      routeFrom(maze, tile, posts).length,
    ]);
  }
}
