import type { Context } from '../../../kit/shapes';
import { drawText } from '../../../kit/text';

export const WHITE = '#f2fbef';
export const YELLOW = '#ffe27a';
export const PINK = '#ffa3ae';
export const BLUE = '#9fdcff';
export const GREEN = '#b2f0a0';
export const FAINT = '#f2fbef55';
export const SLATE = '#1a493b';

const paths = new Map<string, Path2D>();

/** Parsed paths are cached for good, so `data` must come from a fixed set of strings. */
function pathOf(data: string): Path2D {
  let path = paths.get(data);
  if (!path) paths.set(data, (path = new Path2D(data)));
  return path;
}

export function setStroke(ctx: Context, colour: string, width: number): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.lineCap = ctx.lineJoin = 'round';
}

/** Strokes SVG path data. */
export function chalk(ctx: Context, data: string, colour = WHITE, width = 4): void {
  setStroke(ctx, colour, width);
  ctx.stroke(pathOf(data));
}

export function fillPath(ctx: Context, data: string, colour: string): void {
  ctx.fillStyle = colour;
  ctx.fill(pathOf(data));
}

export function write(
  ctx: Context,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
): void {
  drawText(ctx, text, { x, y }, { size, colour });
}

/** The SVG path of a circle. */
export const ring = (x: number, y: number, radius: number): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .1 0`;

export const STAR = 'M0-10 3-3 10-3 4 2 6 9 0 5-6 9-4 2-10-3-3-3Z';
