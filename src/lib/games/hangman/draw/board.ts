import { scatter } from '../../../kit/easing';
import { fillBox, fillGradient, glow, verticalGradient, type Context } from '../../../kit/shapes';
import { createLayer } from '../../../kit/sprite';
import { chalk } from './chalk';
import { BLUE, PINK, SLATE, WHITE, YELLOW } from './palette';

export const FIELD = { width: 480, height: 560 };

const RIM = 12;
const TRAY_HEIGHT = 28;
const SLATE_WIDTH = FIELD.width - 2 * RIM;
/** For each unit of the board's height. */
const SPECKS = 16;

function paintTray(ctx: Context, trayY: number): void {
  [WHITE, YELLOW, PINK, BLUE].forEach((colour, index) => {
    const stick = { x: 44 + index * 46, y: trayY - 8, width: 38 - index * 5, height: 8 };
    fillBox(ctx, stick, colour, 3);
  });
  fillBox(ctx, { x: 366, y: trayY - 9, width: 70, height: 9 }, '#77808f', 2);
  fillBox(ctx, { x: 364, y: trayY - 20, width: 74, height: 12 }, '#d9a566', [6, 6, 1, 1]);
  const tray = { x: 0, y: trayY, width: FIELD.width, height: TRAY_HEIGHT };
  fillGradient(ctx, tray, ['#e0ab6c', '#a8703a', '#6d4420']);
}

export const drawBoard = createLayer((ctx, size) => {
  const trayY = size.height - TRAY_HEIGHT;
  const slate = { x: RIM, y: RIM, width: SLATE_WIDTH, height: trayY - RIM };
  fillBox(ctx, { x: 0, y: 0, ...size }, verticalGradient(ctx, 0, trayY, ['#c58d50', '#8f5c2c']));
  fillBox(ctx, slate, verticalGradient(ctx, 0, trayY, [SLATE, '#12362b']), 4);
  glow(ctx, { x: 200, y: 200 }, 190, WHITE, 0.07);
  // Faint eraser smears.
  for (const width of [30, 44, 58])
    chalk(ctx, 'M60 470q110-70 190-20t170-40M310 290q50-60 110-30', '#ffffff03', width);
  ctx.strokeStyle = '#0006';
  ctx.lineWidth = 3;
  ctx.strokeRect(RIM + 1, RIM + 1, SLATE_WIDTH - 2, slate.height);
  paintTray(ctx, trayY);
});

/** Draws board-coloured specks over everything, so that clean strokes look like chalk. */
export const drawGrain = createLayer((ctx, { height }) => {
  ctx.fillStyle = '#17423599';
  for (let speck = 0; speck < SPECKS * height; speck++) {
    const x = 2 * RIM + scatter(speck, 1) * (SLATE_WIDTH - 2 * RIM);
    const y = 2 * RIM + scatter(speck, 2) * (height - TRAY_HEIGHT - 4 * RIM);
    ctx.fillRect(x, y, 0.6 + scatter(speck, 3) * 1.6, 0.9);
  }
});
