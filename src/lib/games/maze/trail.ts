import { HEDGE, type Maze } from './rules/grid';

/** Where a run went, and where it should have. Both are lists of tiles. */
export interface Trail {
  maze: Maze;
  route: number[];
  walked: number[];
}

/** An SVG path through the middles of `tiles`, in units of a tile. */
export function lineThrough({ width }: Maze, tiles: number[]): string {
  const points = tiles.map((tile) => `${(tile % width) + 0.5} ${Math.floor(tile / width) + 0.5}`);
  return `M${points.join('L')}`;
}

/** An SVG path that fills every hedge. */
export function hedgesOf({ width, tiles }: Maze): string {
  return [...tiles]
    .map((kind, tile) =>
      kind === HEDGE ? `M${tile % width} ${Math.floor(tile / width)}h1v1h-1z` : '',
    )
    .join('');
}
