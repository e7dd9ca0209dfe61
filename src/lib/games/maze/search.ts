import { beside, exitOf, isOpen, WAYS, type Maze } from './rules/grid';

/** A depth-first search for the exit, taken a move at a time so that it can be watched. */
export interface Search {
  /** The tiles from the start to the one being tried. Once it has found the exit, this is the route. */
  stack: number[];
  visited: Set<number>;
}

export const beginSearch = (tile: number): Search => ({ stack: [tile], visited: new Set([tile]) });

export const hasFound = (maze: Maze, { stack }: Search): boolean => stack.at(-1) === exitOf(maze);

/** Probes the first unvisited tile to the left, below, to the right or above; else backs out. */
export function moveSearch(maze: Maze, { stack, visited }: Search): void {
  const tile = stack.at(-1)!;
  const way = WAYS.find((to) => isOpen(maze, tile, to) && !visited.has(beside(maze, tile, to)));
  if (way) {
    stack.push(beside(maze, tile, way));
    visited.add(beside(maze, tile, way));
  } else {
    stack.pop();
  }
}

/** The tiles from `from` to `to`, with both ends. A maze has only one such route. */
export function routeBetween(maze: Maze, from: number, to: number): number[] {
  const search = beginSearch(from);
  while (search.stack.length > 0 && search.stack.at(-1) !== to) moveSearch(maze, search);
  return search.stack;
}
