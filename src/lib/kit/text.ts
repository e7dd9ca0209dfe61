import type { Context, Point } from './shapes';

export interface TextStyle {
  /** The height, which is also the width of every letter. */
  size: number;
  colour: string;
  /** A colour to edge the letters with, so that they read against anything. */
  outline?: string;
  /** A wider text is squeezed to this. */
  maxWidth?: number;
}

const SMALLEST_CSS_PX = 12;
/** In the units of the canvas that is being painted. */
let smallest = 0;

/** Called before a canvas is painted, with its CSS pixels per unit. Infinity lets text be any size. */
export function setTextScale(scale: number): void {
  smallest = Math.ceil(SMALLEST_CSS_PX / scale);
}

/** The size that text of `size` is written at: on a small screen it grows, to stay readable. */
export const legible = (size: number): number => Math.max(size, smallest);

/** By size. A string that the canvas has seen before is far quicker to set than an equal new one. */
const fonts: Record<number, string> = {};

/** Sets the site's display font, centred, for a run of `fillText` calls. */
export function setFont(ctx: Context, size: number): void {
  const shown = legible(size);
  ctx.font = fonts[shown] ??= `${shown}px "Press Start 2P", monospace`;
  ctx.textAlign = 'center';
  ctx.textBaseline = 'middle';
}

/** Writes in the site's display font, centred on `at`. */
export function drawText(ctx: Context, text: string, at: Point, style: TextStyle): void {
  setFont(ctx, style.size);
  if (style.outline) {
    ctx.lineJoin = 'round';
    ctx.lineWidth = legible(style.size) / 2.5;
    ctx.strokeStyle = style.outline;
    ctx.strokeText(text, at.x, at.y, style.maxWidth);
  }
  ctx.fillStyle = style.colour;
  ctx.fillText(text, at.x, at.y, style.maxWidth);
}
