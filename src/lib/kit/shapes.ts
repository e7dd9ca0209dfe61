import { plain } from './detail';
import { TURN } from './easing';

export type Context = CanvasRenderingContext2D;
export type Fill = Context['fillStyle'];

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are its top left corner. */
export interface Box extends Point, Size {}

export const ORIGIN: Point = { x: 0, y: 0 };

/** A `#rrggbb` colour at an opacity from 0 to 1. */
export function withAlpha(colour: string, alpha: number): string {
  const byte = Math.round(alpha * 255);
  return colour + byte.toString(16).padStart(2, '0');
}

/** Evenly spaced colours from `top` to `bottom`. */
export function verticalGradient(
  ctx: Context,
  top: number,
  bottom: number,
  colours: readonly string[],
): CanvasGradient {
  const gradient = ctx.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

export function fillBox(ctx: Context, box: Box, fill: Fill, radius: number | number[] = 0): void {
  ctx.fillStyle = fill;
  if (radius === 0) return ctx.fillRect(box.x, box.y, box.width, box.height);
  ctx.beginPath();
  ctx.roundRect(box.x, box.y, box.width, box.height, radius);
  ctx.fill();
}

/** Fills a box with evenly spaced colours, from its top to its bottom. */
export function fillGradient(ctx: Context, box: Box, colours: readonly string[], radius = 0): void {
  fillBox(ctx, box, verticalGradient(ctx, box.y, box.y + box.height, colours), radius);
}

export function fillPolygon(ctx: Context, corners: readonly Point[], fill: Fill): void {
  ctx.fillStyle = fill;
  ctx.beginPath();
  for (const { x, y } of corners) ctx.lineTo(x, y);
  ctx.fill();
}

/** An ellipse centred on `x`, `y`; a disc if given one radius. */
export function fillOval(
  ctx: Context,
  fill: Fill,
  x: number,
  y: number,
  rx: number,
  ry = rx,
): void {
  ctx.fillStyle = fill;
  ctx.beginPath();
  ctx.ellipse(x, y, rx, ry, 0, 0, TURN);
  ctx.fill();
}

/** Sets the pen for lines with rounded ends and corners. */
export function setStroke(ctx: Context, colour: Fill, width: number): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.lineCap = ctx.lineJoin = 'round';
}

/** A line through `points`, with rounded ends and corners. */
export function strokeLine(
  ctx: Context,
  points: readonly Point[],
  colour: Fill,
  width: number,
): void {
  setStroke(ctx, colour, width);
  ctx.beginPath();
  for (const { x, y } of points) ctx.lineTo(x, y);
  ctx.stroke();
}

export interface Pen {
  colour: string;
  width: number;
}

/** A circle, or the part of it between two clockwise angles in radians. */
export interface Arc extends Point {
  radius: number;
  from?: number;
  to?: number;
}

export function strokeArc(ctx: Context, arc: Arc, pen: Pen): void {
  ctx.strokeStyle = pen.colour;
  ctx.lineWidth = pen.width;
  ctx.beginPath();
  ctx.arc(arc.x, arc.y, arc.radius, arc.from ?? 0, arc.to ?? TURN);
  ctx.stroke();
}

/** Fills a path, or SVG path data, over an edge of which the outer half shows. */
export function fillOutlined(ctx: Context, outline: Path2D | string, fill: Fill, edge: Pen): void {
  const path = new Path2D(outline);
  ctx.lineJoin = 'round';
  ctx.lineWidth = edge.width;
  ctx.strokeStyle = edge.colour;
  ctx.stroke(path);
  ctx.fillStyle = fill;
  ctx.fill(path);
}

/** Adds a disc to the path. Many shapes in one path cost little more than one. */
export function traceDisc(path: CanvasPath, x: number, y: number, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, TURN);
}

/** Moves the origin to `x`, `y`, then turns and scales about it. */
export function move(ctx: Context, x: number, y: number, radians = 0, scale = 1): void {
  const cos = Math.cos(radians) * scale;
  const sin = Math.sin(radians) * scale;
  ctx.transform(cos, sin, -sin, cos, x, y);
}

/** A new origin, with a clockwise `angle` in radians and a scale about it. */
export interface Transform extends Point {
  angle?: number;
  scale?: number;
}

/** Calls `draw` under a transform, and then restores the canvas's state. */
export function drawAt(ctx: Context, { x, y, angle, scale }: Transform, draw: () => void): void {
  ctx.save();
  move(ctx, x, y, angle, scale);
  draw();
  ctx.restore();
}

/** By colour, a light of radius 1. A gradient costs more to make than to use. */
const lights: Record<string, CanvasGradient> = {};

function createLight(ctx: Context, colour: string): CanvasGradient {
  const gradient = ctx.createRadialGradient(0, 0, 0, 0, 0, 1);
  [1, 0.3, 0].forEach((alpha, stop) => gradient.addColorStop(stop / 2, withAlpha(colour, alpha)));
  return gradient;
}

/** A soft light in a `#rrggbb` colour. Far cheaper than `shadowBlur`. A plain picture has none. */
export function glow(ctx: Context, at: Point, radius: number, colour: string, alpha: number): void {
  // A sprite is painted only once, so it keeps its lights.
  if (plain && !(ctx.canvas instanceof OffscreenCanvas)) return;
  ctx.save();
  move(ctx, at.x, at.y, 0, radius);
  ctx.globalAlpha *= alpha;
  ctx.fillStyle = lights[colour] ??= createLight(ctx, colour);
  ctx.fillRect(-1, -1, 2, 2);
  ctx.restore();
}
