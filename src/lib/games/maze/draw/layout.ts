import { clamp } from '../../../kit/easing';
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

/** Where a walker is who has come `stride`, from 0 to 1, of the way from one tile to the next. */
export function placeBetween(maze: Maze, fromTile: number, toTile: number, stride: number): Point {
  const [from, to] = [centreOf(maze, fromTile), centreOf(maze, toTile)];
  return { x: from.x + (to.x - from.x) * stride, y: from.y + (to.y - from.y) * stride };
}

export function cameraOn(maze: Maze, target: Point): Camera {
  const side = fitsField(maze) ? Math.max(maze.width, maze.height) : FOLLOWING_SIDE;
  const span = (side + MARGIN_TILES) * TILE;
  const margin = (MARGIN_TILES * TILE) / 2;
  const edge = (tiles: number, at: number): number =>
    tiles <= side
      ? (tiles * TILE - span) / 2
      : clamp(at - span / 2, -margin, tiles * TILE + margin - span);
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
