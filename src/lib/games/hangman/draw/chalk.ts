import { setStroke, type Context } from '../../../kit/shapes';
import { WHITE } from './palette';

const paths = new Map<string, Path2D>();

/** Parsed paths are cached for good, so `data` must come from a fixed set of strings. */
function pathOf(data: string): Path2D {
  let path = paths.get(data);
  if (!path) paths.set(data, (path = new Path2D(data)));
  return path;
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

/** The SVG path of a circle. */
export const ring = (x: number, y: number, radius: number): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .1 0`;

export const STAR = 'M0-10 3-3 10-3 4 2 6 9 0 5-6 9-4 2-10-3-3-3Z';
