import { clamp01, easeOutBack, TURN } from '../../../kit/easing';
import { drawAt, type Context } from '../../../kit/shapes';
import { chalk, fillPath, ring, STAR } from './chalk';
import { BLUE, FAINT, GREEN, PINK, SLATE, WHITE, YELLOW } from './palette';

export type Mood = 'calm' | 'glad' | 'worried' | 'dizzy';

export interface Pose {
  /** How many of the six parts are drawn; a fraction is a part that is half drawn. */
  parts: number;
  mood: Mood;
  /** The swing's angle. */
  sway: number;
  /** From 0 to 1: the seat gives way, and the figure is left holding the ropes. */
  slip: number;
  seconds: number;
}

export const PARTS = 6;

const FRAME = 'M-118 250Q-122 120-117-8M-134 1Q-20-4 84 1M-119 52-68 0M-142 251l23-34 24 34';
const MEADOW =
  'M-150 252q60-6 120 0t130-1M-60 250l-4-10m9 10 1-13m5 13 6-9M44 250l-4-9m9 9 3-12M82 250v-20m0 12 8-6';
const HEAD = ring(0, 78, 27) + 'M-3 51q-9-9-3-15M3 51q0-11 9-14M9 53q6-7 13-6';
const SHIRT = 'M-10 107Q0 112 10 107L20 164H-20Z';
const STRIPES = 'M-12 124h24M-14 137h28M-17 150h34';
const ARM = 'M13 116Q32 140 42 112' + ring(43, 106, 5);
const RAISED_ARM = 'M13 114Q42 112 43 66' + ring(43, 60, 5);
const LEG = 'M0 0q7 16 2 40q18-6 18 6H2v-6';
const CAT_EYES = ring(11, -28, 2) + ring(23, -28, 2);
/** Longer than any part's outline. */
const STROKE_LENGTH = 230;
const SLIP_DEPTH = 14;

const OPEN_EYES = 'M-10 73v4M10 73v4';
const FACES: Record<Mood, { eyes: string; mouth: string }> = {
  calm: { eyes: OPEN_EYES, mouth: 'M-8 88q8 7 16 0' },
  glad: { eyes: 'M-15 76q5-8 10 0M5 76q5-8 10 0', mouth: 'M-11 85h22q-2 12-11 12t-11-12' },
  worried: { eyes: OPEN_EYES + 'M-16 68l9-4M16 68l-9-4', mouth: 'M-9 92q3-5 6 0t6 0 6 0' },
  dizzy: { eyes: 'M-16 70l9 5-9 5M16 70l-9 5 9 5', mouth: ring(0, 92, 5) },
};

const isBlinking = (seconds: number, everySeconds: number): boolean =>
  seconds % everySeconds > everySeconds - 0.14;

/** A part still to come is dotted, so that the lives left can be counted on the figure. */
function drawPart(ctx: Context, data: string, colour: string, drawn: number): void {
  if (drawn === 1) return chalk(ctx, data, colour);
  ctx.setLineDash([1, 7]);
  chalk(ctx, data, FAINT, 2.5);
  if (drawn > 0) {
    ctx.setLineDash([drawn * STROKE_LENGTH, STROKE_LENGTH]);
    chalk(ctx, data, colour);
  }
  ctx.setLineDash([]);
}

function drawChild(ctx: Context, { parts, mood, slip, seconds }: Pose): void {
  const drawn = (part: number): number => clamp01(parts - part);
  drawPart(ctx, HEAD, WHITE, drawn(0));
  const { eyes, mouth } = FACES[mood];
  chalk(ctx, isBlinking(seconds, 3.1) ? 'M-13 76h6M7 76h6' : eyes, WHITE, 3.5);
  chalk(ctx, mouth, WHITE, 3);
  chalk(ctx, 'M-19 85h2M17 85h2', PINK, 5);
  drawPart(ctx, SHIRT, YELLOW, drawn(1));
  if (drawn(1) === 1) chalk(ctx, STRIPES, YELLOW, 3);

  const kicksPerSecond = mood === 'calm' ? 0.5 : 1.6;
  [-1, 1].forEach((side, index) => {
    ctx.save();
    ctx.scale(side, 1);
    drawPart(ctx, slip > 0 ? RAISED_ARM : ARM, WHITE, drawn(2 + index));
    const angle = 0.25 * side * Math.sin(seconds * kicksPerSecond * TURN) - 0.15;
    drawAt(ctx, { x: 10, y: 167, angle }, () => drawPart(ctx, LEG, BLUE, drawn(4 + index)));
    ctx.restore();
  });
}

function drawCat(ctx: Context, { mood, seconds }: Pose): void {
  drawAt(ctx, { x: -20, y: -8, angle: 0.3 * Math.sin(seconds * 2.2) }, () =>
    chalk(ctx, 'M0 0q-20 2-20-14t-10-14', YELLOW, 3.5),
  );
  chalk(ctx, 'M-20-3q-6-26 24-24M-20-3h44', YELLOW, 3.5);
  const head = 'M4-24 3-46l10 8h8l10-8-1 22q-1 12-13 12T4-24';
  fillPath(ctx, head, SLATE);
  chalk(ctx, head, YELLOW, 3.5);
  const dozing = mood === 'calm' || mood === 'glad' || isBlinking(seconds, 2.3);
  chalk(ctx, dozing ? 'M9-28q2 3 5 0M20-28q2 3 5 0' : CAT_EYES, WHITE, 2);
  chalk(ctx, 'M17-21h.1M-1-22l-6-1M35-22l6-1', PINK, 2.5);
}

/** A child on a swing, under a dozing cat. The origin is where the swing hangs from its beam. */
export function drawFigure(ctx: Context, pose: Pose): void {
  const { sway, slip, mood, seconds } = pose;
  chalk(ctx, FRAME, WHITE, 5);
  chalk(ctx, MEADOW, GREEN, 3);
  drawAt(ctx, { x: 82, y: 224, angle: seconds / 2, scale: 0.8 }, () => chalk(ctx, STAR, PINK, 3));
  drawAt(ctx, { x: -78, y: -2 }, () => drawCat(ctx, pose));

  ctx.save();
  // A shear, since each rope stays on its own hook.
  ctx.transform(1, 0, Math.sin(sway), Math.cos(sway), 0, 0);
  chalk(ctx, 'M-43 0V166M43 0V166', '#e9d3a4', 2.5);
  const drop = easeOutBack(slip);
  drawAt(ctx, { x: -43, y: 168, angle: drop * 1.75, scale: 1 - 0.2 * slip }, () =>
    chalk(ctx, 'M-7 0H93', PINK, 6),
  );
  ctx.translate(0, drop * SLIP_DEPTH);
  drawChild(ctx, pose);
  for (let star = 0; mood === 'dizzy' && star < 3; star++) {
    const angle = seconds * 3 + (star * TURN) / 3;
    const at = { x: 28 * Math.cos(angle), y: 30 + 7 * Math.sin(angle), scale: 0.7 };
    drawAt(ctx, at, () => fillPath(ctx, STAR, YELLOW));
  }
  ctx.restore();
}
