import { scatter } from '../../../kit/easing';
import {
  drawAt,
  fillBox,
  fillGradient,
  glow,
  type Context,
  type Point,
  type Size,
} from '../../../kit/shapes';
import { createLayer } from '../../../kit/sprite';
import { drawHero } from './creatures';
import { EMBER, GOLD, INK } from './palette';
import { drawBracket, drawFlame } from './stone';
import { drawTile } from './tiles';

/** What waits on each storey of the two towers, from the ground up. */
const STOREYS = ['2Y', 'y3', '4H', 'D5', '6p', 'R7', '89'];
const STOREY = { width: 92, height: 56 };
const EMBERS = 36;

type Painter = (storey: number, side: number, torch: Point) => void;

/** Calls `paint` for each storey of each tower, with the origin at the middle of its ceiling. */
function eachStorey(ctx: Context, { width, height }: Size, paint: Painter): void {
  const scale = Math.max(1, height / 440);
  const inset = Math.min(width * 0.14, 62 * scale);
  for (const side of [0, 1]) {
    STOREYS.forEach((_, storey) => {
      const ceiling = height - (storey + 1) * STOREY.height * scale;
      drawAt(ctx, { x: side ? width - inset : inset, y: ceiling, scale }, () =>
        paint(storey, side, { x: side ? -24 : 24, y: 26 }),
      );
    });
  }
}

const drawTowers = createLayer((ctx, size) => {
  fillGradient(ctx, { x: 0, y: 0, ...size }, ['#120c18', '#34191c', '#8a3a1c']);
  const x = -STOREY.width / 2;
  eachStorey(ctx, size, (_storey, _side, torch) => {
    fillBox(ctx, { x, y: 0, ...STOREY }, '#54443f');
    for (let brick = 0; brick < 5; brick++) {
      fillBox(ctx, { x: x + brick * 19, y: -9, width: 16, height: 8 }, '#75615a', 1);
    }
    fillBox(ctx, { x: x + 7, y: 2, width: 78, height: 45 }, INK, [22, 22, 0, 0]);
    glow(ctx, torch, 44, EMBER, 0.4);
    drawBracket(ctx, torch);
  });
});

/** Two towers cut open, one at each side, in a night full of sparks. */
export function drawBackdrop(ctx: Context, size: Size, seconds: number): void {
  const { width, height } = size;
  drawTowers(ctx, size);
  eachStorey(ctx, size, (storey, side, torch) => {
    drawFlame(ctx, torch, seconds + storey);
    ctx.translate(side ? 8 : -8, 48);
    if (storey + side === 0) drawHero(ctx, seconds, Math.sin(seconds * 8));
    else drawTile(ctx, STOREYS[storey]![side]!, seconds + storey);
  });

  for (let ember = 0; ember < EMBERS; ember++) {
    const rise = (scatter(ember, 1) + seconds * (0.04 + scatter(ember, 2) * 0.08)) % 1;
    const x = scatter(ember, 3) * width + Math.sin(seconds + ember) * 12;
    const side = 5 * (1 - rise);
    fillBox(ctx, { x, y: height * (1 - rise), width: side, height: side }, GOLD, 2);
  }
}
