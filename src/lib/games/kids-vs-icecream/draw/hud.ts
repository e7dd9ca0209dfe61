import { easeOutBack, pulse } from '../../../kit/easing';
import type { Frame } from '../../../kit/game';
import { drawAt, fillOval, traceDisc, type Context } from '../../../kit/shapes';
import { drawText } from '../../../kit/text';
import { plural } from '../../../languages/plural';
import { pathOf } from '../rules/flight';
import {
  awaitsPress,
  FIELD,
  FINISH_X,
  GROUND,
  KID_TOP,
  KID_WIDTH,
  type State,
} from '../rules/state';
import { BERRY, CREAM, INK, line, fillRect } from './shapes';
import { drawCone } from './scoops';

const POP_TICKS = 18;
const TICKS_PER_DOT = 3;
const FINISH_DASHES = [6, 7];
const LINE_X = FINISH_X + KID_WIDTH;

/** The chalk line that no kid may cross. */
export function drawFinish(ctx: Context, slidPx: number): void {
  const x = LINE_X - slidPx;
  ctx.setLineDash(FINISH_DASHES);
  line(ctx, BERRY, 3, x, KID_TOP + 2, x, GROUND + 12);
  ctx.setLineDash([]);
}

/** Where a scoop fired now would fly and land. */
export function drawArc(ctx: Context, { tuning }: State, aim: number): void {
  const path = pathOf(tuning, aim);
  const dots = path.filter((_, tick) => tick % TICKS_PER_DOT === 2);
  const fillDots = (colour: string, radius: number): void => {
    ctx.fillStyle = colour;
    ctx.beginPath();
    for (const { x, y } of dots) traceDisc(ctx, x, y, radius);
    ctx.fill();
  };
  fillDots(INK, 3);
  fillDots(CREAM, 1.7);
  const { x } = path.at(-1)!;
  fillOval(ctx, BERRY, x, GROUND + 1, 12, 4);
  fillOval(ctx, CREAM, x, GROUND + 1, 7, 2);
}

/** The banner between levels: first the prompt to go on, then the next level's number. */
export function drawBanner(ctx: Context, state: State, { calm, between, picture }: Frame): void {
  const { phase, level, phaseTicks } = state;
  if (phase !== 'cleared' && phase !== 'driving') return;
  const scale = calm ? 1 : easeOutBack((phaseTicks + between) / POP_TICKS);
  drawAt(ctx, { x: FIELD.width / 2, y: Math.max(100, picture.y + 80) }, () => {
    ctx.scale(scale, scale);
    if (phase === 'driving') {
      drawText(ctx, `LEVEL ${level}`, { x: 0, y: -25 }, { size: 40, colour: CREAM, outline: INK });
      const hungry = plural(state.waiting.length, ['# hungry kid', '# hungry kids']);
      drawText(ctx, hungry, { x: 0, y: 20 }, { size: 18, colour: '#ffe23e', outline: INK });
      return;
    }
    const maxWidth = 470;
    fillRect(ctx, INK, -294, -66, 588, 140, 24);
    fillRect(ctx, CREAM, -290, -62, 580, 132, 20);
    for (const side of [-1, 1])
      drawCone(ctx, { x: side * 256, y: 8 }, 14, [level + side + 1, level + side + 2]);
    drawText(ctx, `LEVEL ${level} DONE!`, { x: 0, y: -30 }, { size: 26, colour: BERRY, maxWidth });
    const served = plural(state.served, ['# happy kid', '# happy kids']);
    drawText(ctx, served, { x: 0, y: 8 }, { size: 16, colour: INK, maxWidth });
    if (!awaitsPress(state)) return;
    ctx.globalAlpha = calm ? 1 : 1 - 0.4 * pulse(phaseTicks, 60);
    drawText(ctx, 'Fire to drive on', { x: 0, y: 44 }, { size: 18, colour: '#0b7a60', maxWidth });
  });
}
