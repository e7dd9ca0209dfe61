import { fillOutlined, fillPolygon, glow, verticalGradient, withAlpha } from '../../../kit/shapes';
import type { Context, Point } from '../../../kit/shapes';
import { createDecal, createSprite, type Decal, type Sprite } from '../../../kit/sprite';
import { CELL } from './layout';

interface Look {
  light: string;
  base: string;
  dark: string;
  /** The gem's symbol, as an SVG path about its centre, so that gems differ by more than colour. */
  symbol: string;
}

export interface Gem extends Look {
  solid: Sprite;
  outline: Sprite;
  /** Quicker to draw than `solid`, for the many gems that lie still. */
  resting: Decal;
}

const SYMBOLS = {
  heart: 'M0 9C-15-1-6-13 0-5C6-13 15-1 0 9z',
  triangle: 'M0-9L9 7H-9z',
  star: 'M0-10L2.9-3.5 10-2.7 4.7 2 6.2 9 0 5.4-6.2 9-4.7 2-10-2.7-2.9-3.5z',
  cross: 'M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3z',
  drop: 'M0-10C3-5 7-1 7 3A7 6.5 0 0 1-7 3C-7-1-3-5 0-10z',
  moon: 'M2-9A9 9 0 1 0 9 3A7 7 0 0 1 2-9z',
  diamond: 'M0-10L8 0 0 10-8 0z',
  ring: 'M0-9A9 9 0 0 0 0 9A9 9 0 0 0 0-9zM0-4A4 4 0 0 1 0 4A4 4 0 0 1 0-4z',
};

const LOOKS: readonly Look[] = [
  { light: '#ffa3b1', base: '#f5274e', dark: '#7d0a2c', symbol: SYMBOLS.heart },
  { light: '#ffd09a', base: '#ff831a', dark: '#933206', symbol: SYMBOLS.triangle },
  { light: '#fffbc2', base: '#ffdb29', dark: '#9a6700', symbol: SYMBOLS.star },
  { light: '#b2ffb8', base: '#25c955', dark: '#07602f', symbol: SYMBOLS.cross },
  { light: '#ccfdff', base: '#24dbef', dark: '#076a8c', symbol: SYMBOLS.drop },
  { light: '#a3bcff', base: '#315ff7', dark: '#15208a', symbol: SYMBOLS.moon },
  { light: '#f0b5ff', base: '#bd3df5', dark: '#56118f', symbol: SYMBOLS.diamond },
  { light: '#ffffff', base: '#dde1f2', dark: '#636a94', symbol: SYMBOLS.ring },
];

const WHITE = '#ffffff';

/** A square with its corners cut off, clockwise from the top edge. */
function octagon(half: number, cut: number): Point[] {
  const near = half - cut;
  const xs = [-near, near, half, half, near, -near, -half, -half];
  return xs.map((x, index) => ({ x, y: xs[(index + 6) % xs.length]! }));
}

const RIM = octagon(21, 6);
const TABLE = octagon(15, 4);
/** How much light (above 0) or shade each facet takes, clockwise from the top. */
const FACET_LIGHT = [0.85, 0.3, -0.35, -0.85, -0.7, -0.3, 0.45, 1];

function paintSolid(ctx: Context, { light, base, dark, symbol }: Look): void {
  fillPolygon(ctx, RIM, base);
  FACET_LIGHT.forEach((lit, index) => {
    const next = (index + 1) % RIM.length;
    const facet = [RIM[index]!, RIM[next]!, TABLE[next]!, TABLE[index]!];
    fillPolygon(ctx, facet, withAlpha(lit > 0 ? light : dark, Math.abs(lit)));
  });
  const depth = [withAlpha(dark, 0.4), withAlpha(base, 0), withAlpha(light, 0.5)];
  fillPolygon(ctx, TABLE, verticalGradient(ctx, -15, 15, depth));
  const sheen = [TABLE[6]!, TABLE[7]!, TABLE[0]!, TABLE[1]!];
  fillPolygon(ctx, sheen, withAlpha(WHITE, 0.2));

  const shine = verticalGradient(ctx, -4, 12, [WHITE, light]);
  fillOutlined(ctx, symbol, shine, { colour: dark, width: 3 });
  glow(ctx, { x: -14, y: -15 }, 7, WHITE, 1);
}

function paintOutline(ctx: Context, { light, base, symbol }: Look): void {
  fillPolygon(ctx, octagon(19.5, 6), withAlpha(base, 0.16));
  ctx.closePath();
  ctx.lineWidth = 2;
  ctx.strokeStyle = base;
  ctx.stroke();
  ctx.fillStyle = withAlpha(light, 0.45);
  ctx.fill(new Path2D(symbol));
}

const CELL_BOX = { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL };

const cellSprite = (paint: (ctx: Context) => void): Sprite =>
  createSprite(CELL_BOX, (ctx) => {
    ctx.translate(CELL / 2, CELL / 2);
    paint(ctx);
  });

const GEMS: readonly Gem[] = LOOKS.map((look) => ({
  ...look,
  solid: cellSprite((ctx) => paintSolid(ctx, look)),
  outline: cellSprite((ctx) => paintOutline(ctx, look)),
  resting: createDecal(CELL_BOX, (ctx) => paintSolid(ctx, look)),
}));

export const gemOf = (colour: number): Gem => GEMS[colour - 1]!;

/** A gem's shape in plain white, to lay over one that is about to be cleared. */
export const flash = cellSprite((ctx) => fillPolygon(ctx, RIM, WHITE));

export function drawHalo(ctx: Context, gem: Gem, at: Point, scale: number): void {
  glow(ctx, at, (CELL / 2) * scale, gem.base, 0.9);
}

/** Draws a cell-sized sprite about `at`. Squashing widens it and keeps its foot in place. */
export function place(ctx: Context, sprite: Sprite, at: Point, scale = 1, squash = 0): void {
  const size = CELL * scale;
  const width = size * (1 + squash / 2);
  const height = size * (1 - squash);
  sprite(ctx, at.x - width / 2, at.y + size / 2 - height, width, height);
}
