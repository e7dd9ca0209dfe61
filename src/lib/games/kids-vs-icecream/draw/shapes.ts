import { fillBox, fillOval, setStroke, type Context, type Fill } from '../../../kit/shapes';
import { createStamp } from '../../../kit/sprite';

export const INK = '#3b2a4d';
export const CREAM = '#fffaf0';
export const BERRY = '#f0508c';
export const WAFER = '#e3a655';

export function fillRect(
  ctx: Context,
  fill: Fill,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number | number[] = 0,
): void {
  fillBox(ctx, { x, y, width, height }, fill, radius);
}

function trace(ctx: Context, xys: number[]): void {
  ctx.beginPath();
  for (let index = 0; index < xys.length; index += 2) ctx.lineTo(xys[index]!, xys[index + 1]!);
}

/** A line through points given as x, y, x, y… */
export function line(ctx: Context, colour: string, width: number, ...xys: number[]): void {
  setStroke(ctx, colour, width);
  trace(ctx, xys);
  ctx.stroke();
}

/** A filled shape with corners given as x, y, x, y… */
export function polygon(ctx: Context, fill: Fill, ...xys: number[]): void {
  ctx.fillStyle = fill;
  trace(ctx, xys);
  ctx.fill();
}

/** A wheel of one size, to draw at `x`, `y` once it has rolled so far. */
export function createWheel(
  radius: number,
): (ctx: Context, x: number, y: number, rolledPx: number) => void {
  const stamp = createStamp(radius + 1, (ctx) => {
    const rim = radius * 0.62;
    fillOval(ctx, INK, 0, 0, radius);
    fillOval(ctx, CREAM, 0, 0, rim);
    line(ctx, BERRY, radius / 6, -rim, 0, rim, 0, 0, 0, 0, -rim, 0, rim);
  });
  return (ctx, x, y, rolledPx) => stamp(ctx, x, y, rolledPx / radius);
}
