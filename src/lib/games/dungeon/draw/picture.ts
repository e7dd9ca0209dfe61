import { fillOutlined, type Context } from '../../../kit/shapes';
import { createSprite } from '../../../kit/sprite';
import { BONE, INK } from './palette';

export const TILE = 40;

/** A colour and an SVG path, one tile large: x runs from -20 to 20, and y from 0 down to 40. */
export type Layer = [fill: string, path: string, mirrored?: boolean];

/** Draws with the middle of its bottom edge at `x`, `y`, or else at the origin. */
export type Picture = (ctx: Context, x?: number, y?: number) => void;

/** A layer and its mirror image. */
export const pair = (fill: string, path: string): Layer => [fill, path, true];

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

export const eyes = (x: number, y: number, radius: number): Layer[] => [
  pair(BONE, oval(x, y, radius)),
  pair(INK, oval(x - 0.5, y + 0.5, radius / 4)),
];

/** Stacks layers, each with a dark edge. */
export function picture(...layers: Layer[]): Picture {
  const sprite = createSprite({ width: TILE, height: TILE }, (ctx) => {
    ctx.translate(TILE / 2, 0);
    for (const [fill, outline, mirrored] of layers) {
      const path = new Path2D(outline);
      if (mirrored) path.addPath(new Path2D(outline), { a: -1 });
      fillOutlined(ctx, path, fill, { colour: INK, width: 1.8 });
    }
  });
  return (ctx, x = 0, y = 0) => sprite(ctx, x - TILE / 2, y - TILE);
}
