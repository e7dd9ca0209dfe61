import { createSprite } from '../../../kit/sprite';
import type { Context } from '../../../kit/shapes';

export const TILE = 40;
export const INK = '#170f12';
export const BONE = '#fff3dc';
export const GOLD = '#ffc247';
export const EMBER = '#ff7a3c';
export const BLOOD = '#ff5a5f';
export const STEEL = '#c3cede';
export const SKY = '#6cc4ff';
export const MINT = '#8df0a6';
export const WOOD = '#94592e';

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
    ctx.strokeStyle = INK;
    ctx.lineWidth = 1.8;
    ctx.lineJoin = 'round';
    for (const [fill, outline, mirrored] of layers) {
      const path = new Path2D(outline);
      if (mirrored) path.addPath(new Path2D(outline), { a: -1 });
      ctx.fillStyle = fill;
      ctx.stroke(path);
      ctx.fill(path);
    }
  });
  return (ctx, x = 0, y = 0) => sprite(ctx, x - TILE / 2, y - TILE);
}
