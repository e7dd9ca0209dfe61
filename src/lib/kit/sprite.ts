import { glow, move, ORIGIN, type Box, type Context, type Size } from './shapes';

/** Draws a picture with its top left corner at `x`, `y`; at its own size unless given another. */
export type Sprite = (ctx: Context, x: number, y: number, width?: number, height?: number) => void;

/** Draws a picture with its centre at `x`, `y`, turned clockwise and scaled. */
export type Stamp = (ctx: Context, x: number, y: number, radians?: number, scale?: number) => void;

/** Draws a picture of `size`, with its top left corner at the origin unless given another place. */
export type Layer = (ctx: Context, size: Size, x?: number, y?: number) => void;

/** Draws a picture with its origin at `x`, `y`. */
export type Decal = (ctx: Context, x: number, y: number) => void;

/** A rounding error, or a slight pulse in size, must not repaint a sprite at the next density. */
const DENSITY_SLACK = 0.1;

function render(size: Size, density: number, paint: (ctx: Context) => void): ImageBitmap {
  const canvas = new OffscreenCanvas(
    Math.ceil(size.width * density),
    Math.ceil(size.height * density),
  );
  const ctx = canvas.getContext('2d')!;
  ctx.scale(density, density);
  paint(ctx as unknown as Context);
  return canvas.transferToImageBitmap();
}

/**
 * A picture that never changes. It is painted when first needed, once for each pixel density, so
 * it stays crisp. Keep text out of it: the font may not have loaded yet.
 */
export function createSprite(size: Size, paint: (ctx: Context) => void): Sprite {
  const byDensity: ImageBitmap[] = [];

  return (ctx, x, y, width = size.width, height = size.height) => {
    const { a, b } = ctx.getTransform();
    const needed = (Math.sqrt(a * a + b * b) * width) / size.width;
    const density = Math.max(1, Math.ceil(needed - DENSITY_SLACK));
    ctx.drawImage((byDensity[density] ??= render(size, density, paint)), x, y, width, height);
  };
}

/** A sprite that is painted about the origin, and reaches `radius` from it, or `tall` up and down. */
export function createStamp(radius: number, paint: (ctx: Context) => void, tall = radius): Stamp {
  const sprite = createSprite({ width: 2 * radius, height: 2 * tall }, (ctx) => {
    ctx.translate(radius, tall);
    paint(ctx);
  });

  return (ctx, x, y, radians = 0, scale = 1) => {
    const [across, up] = [radius * scale, tall * scale];
    if (radians === 0) return sprite(ctx, x - across, y - up, 2 * across, 2 * up);
    ctx.save();
    move(ctx, x, y, radians);
    sprite(ctx, -across, -up, 2 * across, 2 * up);
    ctx.restore();
  };
}

/**
 * A sprite for scenery that is never turned or stretched. It is copied pixel for pixel, which
 * without a GPU is many times quicker than resampling, and painted anew when its size changes.
 */
export function createLayer(paint: (ctx: Context, size: Size) => void): Layer {
  let painted: (Size & { density: number; image: ImageBitmap }) | undefined;

  return (ctx, size, x = 0, y = 0) => {
    const { width, height } = size;
    const { a, d, e, f } = ctx.getTransform();
    const density = Math.max(a, d);
    if (painted?.density !== density || painted.width !== width || painted.height !== height) {
      painted?.image.close();
      painted = { width, height, density, image: render(size, density, (pen) => paint(pen, size)) };
    }
    const { image } = painted;
    ctx.save();
    ctx.resetTransform();
    // The origin is rounded by itself, so that neighbours keep their distance while it moves.
    ctx.drawImage(image, Math.round(e) + Math.round(x * a), Math.round(f) + Math.round(y * d));
    ctx.restore();
  };
}

/** A layer of one size. `bounds` is the box that `paint` stays within, about its own origin. */
export function createDecal(bounds: Box, paint: (ctx: Context) => void): Decal {
  const layer = createLayer((ctx) => {
    ctx.translate(-bounds.x, -bounds.y);
    paint(ctx);
  });
  return (ctx, x, y) => layer(ctx, bounds, x + bounds.x, y + bounds.y);
}

/** A `glow` that is painted once, for a large light that is drawn in every frame. */
export function createGlow(radius: number, colour: string, alpha: number): Decal {
  const bounds = { x: -radius, y: -radius, width: 2 * radius, height: 2 * radius };
  return createDecal(bounds, (ctx) => glow(ctx, ORIGIN, radius, colour, alpha));
}
