import { cycle } from '../../../kit/easing';
import { fillOval, type Context, type Point } from '../../../kit/shapes';
import { createStamp } from '../../../kit/sprite';
import { INK, line, polygon, WAFER } from './shapes';

const FLAVOURS = ['#ff8fb8', '#fff0b8', '#7fe6bd', '#a9683f', '#b79cff'];

export const flavourOf = (serial: number): string => cycle(FLAVOURS, serial);

/** Scoops and cones are painted at this radius, and scaled. */
const RADIUS = 8;

const SCOOPS = FLAVOURS.map((flavour) =>
  createStamp(RADIUS * 1.5, (ctx) => {
    const blob = (fill: string, edge: number): void => {
      fillOval(ctx, fill, 0, 0, 1 + edge);
      fillOval(ctx, fill, 0, 0.65, 1.1 + edge, 0.42 + edge);
    };
    ctx.scale(RADIUS, RADIUS);
    blob(INK, 0.16);
    blob(flavour, 0);
    fillOval(ctx, '#ffffffb0', -0.35, -0.4, 0.28);
  }),
);

const wafer = createStamp(
  RADIUS,
  (ctx) => {
    ctx.scale(RADIUS, RADIUS);
    polygon(ctx, WAFER, -1, 0, 1, 0, 0, 2.6);
    line(ctx, '#b5762e', 1 / 7, -0.6, 0.4, 0.4, 1, -0.2, 1.7);
  },
  RADIUS * 3,
);

export function drawScoop(ctx: Context, serial: number, { x, y }: Point, radius: number): void {
  cycle(SCOOPS, serial)(ctx, x, y, 0, radius / RADIUS);
}

/** A cone whose mouth is at `x`, `y`, with a scoop of each serial on it. */
export function drawCone(ctx: Context, { x, y }: Point, radius: number, serials: number[]): void {
  wafer(ctx, x, y, 0, radius / RADIUS);
  serials.forEach((serial, index) =>
    drawScoop(ctx, serial, { x, y: y - radius * (0.6 + 1.35 * index) }, radius),
  );
}
