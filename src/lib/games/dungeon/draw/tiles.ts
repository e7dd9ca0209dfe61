import { ORIGIN, type Context } from '../../../kit/shapes';
import { createDecal, type Decal } from '../../../kit/sprite';
import { isMonster } from '../rules/tiles';
import { drawMonster } from './creatures';
import { BLOOD, BONE, EMBER, GOLD, INK, SKY, STEEL, WOOD } from './palette';
import { oval, pair, picture, TILE, type Picture } from './picture';

/** A key's handle and its door's lock share a shape: a disc, a diamond or a triangle. */
const LOCKS = {
  y: { light: '#ffdc4a', dark: '#b8841c', emblem: oval(0, 13, 7) },
  p: { light: '#d3a2ff', dark: '#7440bd', emblem: 'M0 3l9 10-9 10-9-10z' },
  r: { light: '#ff8078', dark: '#b32832', emblem: 'M0 3l10 17h-20z' },
};

const key = ({ light, emblem }: typeof LOCKS.y): Picture =>
  picture([light, 'M-2 18h4v8h6v3H2v2h6v4H-2z'], [light, emblem], [INK, oval(0, 14, 1.6)]);

const door = ({ light, dark, emblem }: typeof LOCKS.y): Picture =>
  picture(
    ['#3a2f33', 'M-20 0h40v40h-40z'],
    [dark, 'M-17 40V14Q-17 1 0 1t17 13v26z'],
    [INK, 'M-7 24v16M7 24v16'],
    [light, 'M-17 29h34v4h-34z'],
    [light, emblem],
    [INK, `${oval(0, 13, 1)}M0 13v4`],
  );

const sword = (blade: string): Picture =>
  picture(
    [blade, 'M-8 24L8 6l7-1-1 7-18 16z'],
    [WOOD, 'M-9 26l3 3-6 6-3-3z'],
    [GOLD, 'M-11 19L1 31l-2 2-12-12z'],
  );

const BOX = picture([WOOD, 'M-15 35V16q0-8 8-8H7q8 0 8 8v19z'], pair(GOLD, 'M10 9l3 2v24h-3z'), [
  BONE,
  `M-6 17q0-6 6-6t6 5q0 3-4 5v4h-4v-6q4-1 4-3t-2-1-2 2z${oval(0, 30, 2)}`,
]);

// prettier-ignore
const TILE_PICTURES: Record<string, Picture> = {
  Y: key(LOCKS.y), P: key(LOCKS.p), R: key(LOCKS.r),
  y: door(LOCKS.y), p: door(LOCKS.p), r: door(LOCKS.r),
  S: sword(STEEL), T: sword(SKY), U: sword(EMBER),
  '?': BOX, '!': BOX,
  C: picture(['#d9922a', oval(0, 23, 8)], [GOLD, oval(0, 21, 8)], [BONE, 'M-1 17h2v8h-2z']),
  H: picture([STEEL, 'M-3 12h6v7C13 24 9 34 0 34S-13 24-3 19z'], ['#ff6f91', 'M-8 25H8q1 9-8 9t-8-9'], [WOOD, 'M-4 9h8v4h-8z']),
  E: picture([STEEL, 'M-4 7h8v7l10 17q1 5-4 5h-20q-5 0-4-5l10-17z'], ['#4fdc8a', 'M-7 19H7l7 12q1 5-4 5h-20q-5 0-4-5z'], [BONE, 'M-2 22h4v4h4v4H2v4h-4v-4h-4v-4h4z'], [GOLD, 'M-5 3H5v5H-5z']),
  A: picture([EMBER, 'M0 6l9 17-9 12-9-12z'], ['#ffc79b', 'M0 6l3 17-3 12-3-12z']),
  D: picture(['#3f8fe8', 'M0 8l11 4q1 16-11 22-12-6-11-22z'], ['#b5e2ff', 'M0 13l6 2q0 9-6 13z']),
  '>': picture(['#ffe9b0', 'M-18 2h36v36h-36z'], ['#b08f6c', 'M-18 38v-8h9v-8h9v-8h9V7h9v31z'], [EMBER, 'M-9 4l7 8h-4v6h-6v-6h-4z']),
  '<': picture([INK, 'M-18 2h36v36h-36z'], ['#7a6a66', 'M-18 38V9h9v8h9v8h9v7h9v6z'], [STEEL, 'M9 19l7-8h-4V5H6v6H2z']),
  '&': picture(pair(WOOD, 'M14 8h3v22h-3z'), ['#ffd2a8', oval(0, 20, 7)], pair(INK, 'M3 18v2'), [BONE, 'M-7 22q7 2 14 0L0 31z'], [WOOD, 'M-18 29h36v9h-36z'], [GOLD, oval(0, 33, 3)], [BONE, 'M-15 2h30l4 10h-38z'], pair(BLOOD, 'M3 2h6l2 10H4z')),
};

/** Draws what a tile holds, if anything, standing on `x`, `y`. */
export function drawTile(ctx: Context, tile: string, seconds: number, x = 0, y = 0): void {
  if (isMonster(tile)) drawMonster(ctx, tile, seconds, x, y);
  else TILE_PICTURES[tile]?.(ctx, x, y);
}

/** Draws a tile at rest, with its top left corner at `x`, `y`. */
export type StillTiles = (ctx: Context, tile: string, x: number, y: number) => void;

/** Far quicker than `drawTile`, as long as the scale stays the same. */
export function createStillTiles(): StillTiles {
  const decals: Record<string, Decal> = {};
  const bounds = { ...ORIGIN, width: TILE, height: TILE };
  return (ctx, tile, x, y) => {
    decals[tile] ??= createDecal(bounds, (pen) => drawTile(pen, tile, 0, TILE / 2, TILE));
    decals[tile](ctx, x, y);
  };
}
