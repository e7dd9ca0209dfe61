import { TURN } from '../../../kit/easing';
import type { Context, Fill, Point } from '../../../kit/shapes';
import { INK } from './layout';

export const ORIGIN: Point = { x: 0, y: 0 };

export function fillDisc(ctx: Context, { x, y }: Point, radius: number, fill: Fill): void {
  ctx.fillStyle = fill;
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, TURN);
  ctx.fill();
}

/** Fills an SVG path, with an edge round it. */
export function fillOutlined(ctx: Context, outline: string, fill: Fill, edge = INK): void {
  const path = new Path2D(outline);
  ctx.lineJoin = 'round';
  ctx.lineWidth = 4;
  ctx.strokeStyle = edge;
  ctx.stroke(path);
  ctx.fillStyle = fill;
  ctx.fill(path);
}

/** The SVG path of a figure whose corners are evenly spaced round the origin, from the top. */
export function radialPath(corners: number, radiusOf: (corner: number) => number): string {
  const points = Array.from({ length: corners }, (_, corner) => {
    const angle = (corner / corners) * TURN;
    return [Math.sin(angle) * radiusOf(corner), -Math.cos(angle) * radiusOf(corner)];
  });
  return `M${points.join(' ')}z`;
}
