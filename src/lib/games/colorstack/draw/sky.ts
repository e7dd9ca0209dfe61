import { pulse, scatter } from '../../../kit/easing';
import { fillGradient, fillPolygon, glow, type Context, type Size } from '../../../kit/shapes';
import { createLayer } from '../../../kit/sprite';
import { about } from '../about';

const DUSK = ['#0b0626', '#1a0c47', '#35146b', '#7a2384'];
const AREA_PER_STAR = 4500;
const MAX_STARS = 160;

/** Ranges of crystal spires, the farthest first. `tall` is a share of the picture's height. */
const RANGES = [
  { tall: 0.42, spacing: 62, lit: '#63309f', shaded: '#43207f' },
  { tall: 0.26, spacing: 48, lit: '#3b1c7c', shaded: '#25115a' },
];

/** The dusk and its mountains: everything in the scenery that keeps still. */
function paintSky(ctx: Context, { width, height }: Size): void {
  fillGradient(ctx, { x: 0, y: 0, width, height }, DUSK);
  glow(ctx, { x: width * 0.15, y: height * 0.3 }, height * 0.45, about.palette.glow, 0.16);
  glow(ctx, { x: width * 0.7, y: height * 0.72 }, height * 0.5, about.palette.accent, 0.4);

  RANGES.forEach(({ tall, spacing, lit, shaded }, range) => {
    for (let index = 0; index * spacing < width + spacing; index++) {
      const x = index * spacing;
      const y = height * (1 - tall * (0.45 + 0.55 * scatter(index, range)));
      const lean = (scatter(index, range + 5) - 0.5) * spacing;
      const tip = { x: x + lean, y };
      const foot = { x, y: height };
      for (const side of [-1, 1]) {
        const shoulder = { x: tip.x + side * spacing * 0.42, y: y + spacing * 0.7 };
        const corner = { x: x + side * spacing * 0.6, y: height };
        fillPolygon(ctx, [tip, shoulder, corner, foot], side < 0 ? shaded : lit);
      }
    }
  });
}

const dusk = createLayer(paintSky);

const STARS = Array.from({ length: MAX_STARS }, (_, star) => ({
  side: 1 + scatter(star, 1),
  periodSeconds: 2 + 3 * scatter(star, 2),
  x: scatter(star, 3),
  y: scatter(star, 4) * 0.58,
}));

export function drawSky(ctx: Context, size: Size, seconds: number): void {
  const { width, height } = size;
  dusk(ctx, size);
  const count = Math.min(MAX_STARS, (width * height) / AREA_PER_STAR);
  ctx.fillStyle = '#e6e0ff';
  for (let star = 0; star < count; star++) {
    const { side, periodSeconds, x, y } = STARS[star]!;
    ctx.globalAlpha = 0.15 + 0.55 * pulse(seconds + star, periodSeconds);
    ctx.fillRect(x * width, y * height, side, side);
  }
  ctx.globalAlpha = 1;
}
