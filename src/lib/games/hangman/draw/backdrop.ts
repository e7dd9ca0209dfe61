import { cycle, scatter } from '../../../kit/easing';
import { drawAt, fillGradient, glow, ORIGIN, type Context, type Size } from '../../../kit/shapes';
import { createLayer } from '../../../kit/sprite';
import { drawText } from '../../../kit/text';
import { chalk, STAR } from './chalk';
import { drawFigure, PARTS } from './figure';
import { BLUE, PINK, SLATE, WHITE, YELLOW } from './palette';

const COLOURS = [WHITE, YELLOW, BLUE, PINK];
const FLOATING_LETTERS = 44;
const LETTER_COUNT = 26;
/** The width left clear in the middle for the title card. */
const CARD_WIDTH = 448;

const drawSlate = createLayer((ctx, size) => {
  const { width, height } = size;
  fillGradient(ctx, { ...ORIGIN, ...size }, [SLATE, '#0e2c23']);
  glow(ctx, { x: width / 2, y: height / 3 }, width / 2, WHITE, 0.1);
});

function drawFloatingLetters(ctx: Context, { width, height }: Size, seconds: number): void {
  for (let index = 0; index < FLOATING_LETTERS; index++) {
    const depth = scatter(index, 3);
    const rise = (scatter(index, 2) + seconds * (0.008 + 0.02 * depth)) % 1;
    const at = {
      x: scatter(index, 1) * width,
      y: (1.1 - 1.2 * rise) * height,
      angle: 0.4 * Math.sin(seconds * 0.6 + index),
      scale: (0.6 + depth) * Math.min(1, height / 500),
    };
    const colour = cycle(COLOURS, index);
    const letter = String.fromCharCode('A'.charCodeAt(0) + index);
    drawAt(ctx, at, () => {
      ctx.globalAlpha = 0.12 + 0.3 * depth;
      if (index >= LETTER_COUNT) chalk(ctx, index % 2 ? STAR : 'M-14 0h28', colour, 3);
      else drawText(ctx, letter, ORIGIN, { size: 24, colour });
    });
  }
}

export function drawBackdrop(ctx: Context, size: Size, seconds: number): void {
  const { width, height } = size;
  drawSlate(ctx, size);
  drawFloatingLetters(ctx, size, seconds);

  const margin = (width - CARD_WIDTH) / 2;
  const beside = margin > 150;
  const scale = Math.min(beside ? margin / 270 : width / 300, height / 340, 1.4);
  const x = (beside ? margin / 2 : width / 2) + 25 * scale;
  const sway = 0.18 * Math.sin(seconds * 2);
  drawAt(ctx, { x, y: height - 270 * scale, scale }, () =>
    drawFigure(ctx, { parts: PARTS, mood: 'glad', sway, slip: 0, seconds }),
  );
}
