import type { Box, Point, Size } from '../../../kit/shapes';
import type { Maze } from '../rules/grid';

export const FIELD: Size = { width: 640, height: 640 };

/** The least and the most of the lane that is worth showing above the garden. */
const LANE_HEIGHTS = { least: 40, most: 320 };

/** A racer must see the whole maze, so a tall picture adds the lane behind it and crops nothing. */
export function fit(room: Size): Box {
  const spare = (FIELD.width * room.height) / room.width - FIELD.height;
  const lane = spare < LANE_HEIGHTS.least ? 0 : Math.min(spare, LANE_HEIGHTS.most);
  return { x: 0, y: -lane, width: FIELD.width, height: FIELD.height + lane };
}

export const LAMPLIGHT = '#ffc864';
export const DUSK = '#140f3c';
export const NIGHT = '#0a1220';

/** The garden is drawn in units of its own, which the camera scales to the field. */
export const TILE = 20;

/** A maze up to this side is shown whole. The camera follows the walker through a bigger one. */
const WHOLE_SIDE = 31;
const FOLLOWING_SIDE = 25;
const MARGIN_TILES = 1;

/** `x` and `y` are the point of the garden in the field's top left corner. */
export interface Camera extends Point {
  zoom: number;
}

export const fitsField = ({ width, height }: Maze): boolean =>
  Math.max(width, height) <= WHOLE_SIDE;

export const centreOf = ({ width }: Maze, tile: number): Point => ({
  x: ((tile % width) + 0.5) * TILE,
  y: (Math.floor(tile / width) + 0.5) * TILE,
});

export function cameraOn(maze: Maze, target: Point): Camera {
  const side = fitsField(maze) ? Math.max(maze.width, maze.height) : FOLLOWING_SIDE;
  const span = (side + MARGIN_TILES) * TILE;
  const margin = (MARGIN_TILES * TILE) / 2;
  const edge = (tiles: number, at: number): number =>
    tiles <= side
      ? (tiles * TILE - span) / 2
      : Math.max(-margin, Math.min(at - span / 2, tiles * TILE + margin - span));
  return {
    x: edge(maze.width, target.x),
    y: edge(maze.height, target.y),
    zoom: FIELD.width / span,
  };
}

export const toField = ({ x, y, zoom }: Camera, place: Point): Point => ({
  x: (place.x - x) * zoom,
  y: (place.y - y) * zoom,
});
