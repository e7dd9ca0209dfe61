import { scatter } from '../../../kit/easing';
import { fillBox, fillGradient, glow, verticalGradient, type Context } from '../../../kit/shapes';
import { createLayer } from '../../../kit/sprite';
import { chalk } from './chalk';
import { BLUE, PINK, SLATE, WHITE, YELLOW } from './palette';

export const FIELD = { width: 480, height: 560 };

const RIM = 12;
const TRAY_Y = 532;
const SLATE_BOX = { x: RIM, y: RIM, width: FIELD.width - 2 * RIM, height: TRAY_Y - RIM };
const SPECKS = 9000;

function paintTray(ctx: Context): void {
  [WHITE, YELLOW, PINK, BLUE].forEach((colour, index) => {
    const stick = { x: 44 + index * 46, y: TRAY_Y - 8, width: 38 - index * 5, height: 8 };
    fillBox(ctx, stick, colour, 3);
  });
  fillBox(ctx, { x: 366, y: TRAY_Y - 9, width: 70, height: 9 }, '#77808f', 2);
  fillBox(ctx, { x: 364, y: TRAY_Y - 20, width: 74, height: 12 }, '#d9a566', [6, 6, 1, 1]);
  const tray = { x: 0, y: TRAY_Y, width: FIELD.width, height: FIELD.height - TRAY_Y };
  fillGradient(ctx, tray, ['#e0ab6c', '#a8703a', '#6d4420']);
}

export const drawBoard = createLayer((ctx) => {
  fillBox(ctx, { x: 0, y: 0, ...FIELD }, verticalGradient(ctx, 0, TRAY_Y, ['#c58d50', '#8f5c2c']));
  fillBox(ctx, SLATE_BOX, verticalGradient(ctx, 0, TRAY_Y, [SLATE, '#12362b']), 4);
  glow(ctx, { x: 200, y: 200 }, 190, WHITE, 0.07);
  // Faint eraser smears.
  for (const width of [30, 44, 58])
    chalk(ctx, 'M60 470q110-70 190-20t170-40M310 290q50-60 110-30', '#ffffff03', width);
  ctx.strokeStyle = '#0006';
  ctx.lineWidth = 3;
  ctx.strokeRect(RIM + 1, RIM + 1, SLATE_BOX.width - 2, SLATE_BOX.height);
  paintTray(ctx);
});

/** Draws board-coloured specks over everything, so that clean strokes look like chalk. */
export const drawGrain = createLayer((ctx) => {
  ctx.fillStyle = '#17423599';
  for (let speck = 0; speck < SPECKS; speck++) {
    const x = 2 * RIM + scatter(speck, 1) * (SLATE_BOX.width - 2 * RIM);
    const y = 2 * RIM + scatter(speck, 2) * (SLATE_BOX.height - 3 * RIM);
    ctx.fillRect(x, y, 0.6 + scatter(speck, 3) * 1.6, 0.9);
  }
});
