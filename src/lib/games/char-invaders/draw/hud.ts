import { TICKS_PER_SECOND } from '../../../engine/time';
import { clamp01, easeOutBack, TURN } from '../../../kit/easing';
import type { Frame } from '../../../kit/game';
import {
  fillBox,
  fillGradient,
  fillOval,
  strokeArc,
  withAlpha,
  type Context,
} from '../../../kit/shapes';
import { createDecal } from '../../../kit/sprite';
import { drawText, setFont } from '../../../kit/text';
import { numberText } from '../../../languages/numbers';
import { lettersOf, type State } from '../rules/state';
import { ALARM, FIELD, GROUND_Y, INK, WHITE } from './layout';
import { lookOf } from './meteors';
import type { World } from './worlds';

const MIDDLE = FIELD.width / 2;
const BANNER_TICKS = 110;
const BANNER_FADE_TICKS = 18;
const BANNER_Y = 350;
const CLOCK = { x: MIDDLE, y: 460, radius: 40, from: -TURN / 4 };
const ALPHABET_WIDTH = 546;
const ALARM_BAND = { x: 0, y: 0, width: FIELD.width, height: 120 };
const GONE = withAlpha(WHITE, 0.14);

export function drawBanner(ctx: Context, state: State, world: World, frame: Frame): void {
  if (state.drill) return;
  const won = state.outcome === 'won';
  const ticks = won ? BANNER_TICKS / 2 : state.levelTicks + frame.between;
  if (ticks >= BANNER_TICKS) return;
  const style = { size: 40, colour: world.label, outline: INK };
  ctx.save();
  ctx.globalAlpha = clamp01(Math.min(ticks, BANNER_TICKS - ticks) / BANNER_FADE_TICKS);
  ctx.translate(MIDDLE, BANNER_Y);
  if (!frame.calm) ctx.scale(1, easeOutBack(ticks / BANNER_FADE_TICKS));
  fillBox(ctx, { x: -MIDDLE, y: -46, width: FIELD.width, height: 108 }, withAlpha(INK, 0.5));
  drawText(ctx, won ? 'ALL CLEAR!' : `LEVEL ${state.level}`, { x: 0, y: -6 }, style);
  drawText(ctx, world.name, { x: 0, y: 38 }, { size: 16, colour: world.planet });
  ctx.restore();
}

/** A golden frame, and a dial that counts slowed time down. */
export function drawSlowClock(ctx: Context, { slowTicks, tuning }: State): void {
  if (slowTicks === 0) return;
  const { colour } = lookOf('slower');
  ctx.strokeStyle = withAlpha(colour, 0.5);
  ctx.lineWidth = 16;
  ctx.strokeRect(0, 0, FIELD.width, FIELD.height);
  fillOval(ctx, withAlpha(INK, 0.7), CLOCK.x, CLOCK.y, CLOCK.radius + 8);
  const to = CLOCK.from + (TURN * slowTicks) / tuning.slow.ticks;
  strokeArc(ctx, { ...CLOCK, to }, { colour, width: 8 });
  const seconds = numberText(slowTicks / TICKS_PER_SECOND, 1);
  drawText(ctx, seconds, CLOCK, { size: 18, colour, outline: INK, maxWidth: 64 });
}

const alarmLight = createDecal(ALARM_BAND, (ctx) =>
  fillGradient(ctx, ALARM_BAND, [withAlpha(ALARM, 0), withAlpha(ALARM, 0.55)]),
);

/** A red light along the ground, from 0 to 1. */
export function drawAlarm(ctx: Context, strength: number): void {
  if (strength <= 0) return;
  ctx.globalAlpha = clamp01(strength);
  alarmLight(ctx, 0, GROUND_Y - ALARM_BAND.height);
  ctx.globalAlpha = 1;
}

/** The alphabet along the foot of the field; each letter dims once its meteor has gone. */
export function drawAlphabet(
  ctx: Context,
  { language, waiting, meteors }: State,
  world: World,
): void {
  const letters = lettersOf(language);
  const spacing = ALPHABET_WIDTH / letters.length;
  setFont(ctx, 12);
  letters.forEach((letter, index) => {
    const left = waiting.includes(letter) || meteors.some((meteor) => meteor.letter === letter);
    const x = MIDDLE + (index - (letters.length - 1) / 2) * spacing;
    ctx.fillStyle = left ? world.label : GONE;
    ctx.fillText(String.fromCharCode(letter), x, FIELD.height - 15, spacing - 1);
  });
}
