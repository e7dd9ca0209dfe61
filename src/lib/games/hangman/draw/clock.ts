import { TICKS_PER_SECOND } from '../../../engine/time';
import { TURN } from '../../../kit/easing';
import { drawAt, ORIGIN, strokeArc, type Context } from '../../../kit/shapes';
import { drawText, legible } from '../../../kit/text';
import type { View } from '../rules/view';
import { chalk, ring } from './chalk';
import { FAINT, PINK, WHITE, YELLOW } from './palette';

export const HURRY_SECONDS = 10;

const DIAL_RADIUS = 40;
const BELLS = 'M-50-34a19 19 0 0 1 27-23ZM50-34a19 19 0 0 0-27-23Z';
const CASE = ring(0, 0, 51) + 'M-31 42l-10 14M31 42l10 14M0-52v-9m-7 0h14';
const DIAL = ring(0, 0, DIAL_RADIUS);

type Time = Pick<View, 'ticksLeft' | 'secondsLeft' | 'seconds' | 'outcome' | 'word'>;

/** An alarm clock that rocks with each second, and rattles when they run short. */
export function drawClock(
  ctx: Context,
  view: Time,
  seconds: number,
  calm: boolean,
  scale = 1,
): void {
  const { ticksLeft, secondsLeft, outcome, word } = view;
  const hurried = secondsLeft < HURRY_SECONDS && outcome !== 'won';
  const colour = hurried ? PINK : YELLOW;
  const freshness = word ? 0 : ((ticksLeft % TICKS_PER_SECOND) / TICKS_PER_SECOND) ** 4;
  const rattle = outcome === 'out_of_time' ? 1 : hurried ? freshness : 0;
  const angle =
    0.06 * freshness * (secondsLeft % 2 ? 1 : -1) + 0.1 * rattle * Math.sin(seconds * 45);

  drawAt(
    ctx,
    calm ? { ...ORIGIN, scale } : { ...ORIGIN, angle, scale: scale + 0.08 * rattle },
    () => {
      chalk(ctx, CASE);
      chalk(ctx, BELLS, colour);
      chalk(ctx, DIAL, FAINT, 1.5);
      const share = ticksLeft / (view.seconds * TICKS_PER_SECOND);
      const left = { ...ORIGIN, radius: DIAL_RADIUS, from: (0.75 - share) * TURN, to: 0.75 * TURN };
      strokeArc(ctx, left, { colour, width: 8 });
      const size = legible((secondsLeft > 99 ? 18 : 24) * scale) / scale;
      const style = { size, colour: hurried ? PINK : WHITE };
      drawText(ctx, String(secondsLeft), { x: 1, y: 2 }, style);
    },
  );
}
