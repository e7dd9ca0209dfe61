import { cycle, scatter, TURN } from '../../../kit/easing';
import {
  fillOutlined,
  fillOval,
  glow,
  move,
  ORIGIN,
  verticalGradient,
  withAlpha,
  type Context,
  type Point,
} from '../../../kit/shapes';
import { createDecal, createStamp, type Decal, type Stamp } from '../../../kit/sprite';
import { drawText } from '../../../kit/text';
import type { Meteor } from '../rules/state';
import type { Bonus } from '../rules/tuning';
import { EDGE, INK, WHITE } from './layout';

interface Look {
  colour: string;
  body: Stamp;
  /** The frames of its flicker. They are large, so they are copied rather than turned. */
  tails: Decal[];
  /** Radians a second. A shape that must stay upright to be known has none. */
  spin: number;
  caption?: string;
}

type Figure = Pick<Meteor, 'letter' | 'bonus'>;

export const FIRE = '#ff8a3d';
const LETTER_SIZE = 28;
const TAIL =
  'M-26 0C-30-28-18-40-19-66C-11-54-9-50-8-46C-8-66-2-78 2-98C6-72 12-62 11-44C15-50 18-54 20-62C21-40 30-26 26 0A26 26 0 0 1-26 0';

const TAIL_BOX = { x: -50, y: -100, width: 100, height: 150 };
const TAIL_LEANS = [-0.06, 0, 0.06, 0];
const FLICKERS_PER_SECOND = 10;

const createTails = (colour: string): Decal[] =>
  TAIL_LEANS.map((lean, index) =>
    createDecal(TAIL_BOX, (ctx) => {
      move(ctx, 0, 0, lean, index % 2 ? 0.94 : 1);
      glow(ctx, ORIGIN, -TAIL_BOX.x, colour, 0.8);
      for (const heat of [colour, '#fff2b8']) {
        ctx.fillStyle = verticalGradient(ctx, -100, -15, [withAlpha(heat, 0), heat]);
        ctx.fill(new Path2D(TAIL));
        ctx.scale(0.66, 0.66);
      }
    }),
  );

/** The SVG path of a figure whose corners are evenly spaced around the origin, from the top. */
function radialPath(corners: number, radiusOf: (corner: number) => number): string {
  const points = Array.from({ length: corners }, (_, corner) => {
    const angle = (corner / corners) * TURN;
    return [Math.sin(angle) * radiusOf(corner), -Math.cos(angle) * radiusOf(corner)];
  });
  return `M${points.join(' ')}z`;
}

function bonusLook(colour: string, caption: string, spin: number, outline: string): Look {
  const body = createStamp(46, (ctx) => {
    fillOutlined(ctx, outline, colour, { ...EDGE, colour: WHITE });
    fillOval(ctx, colour, 0, 0, 22);
    fillOval(ctx, INK, 0, 0, 20);
  });
  return { colour, caption, spin, body, tails: createTails(colour) };
}

const ROCK: Look = {
  colour: FIRE,
  spin: 0.9,
  tails: createTails(FIRE),
  body: createStamp(34, (ctx) => {
    const outline = radialPath(11, (corner) => 24.5 + 5 * scatter(corner, 2));
    const stone = verticalGradient(ctx, -28, 28, ['#6b4a4e', '#2a1c2c']);
    fillOutlined(ctx, outline, stone, { ...EDGE, colour: '#ffb259' });
    for (let crater = 0; crater < 5; crater++) {
      ctx.rotate(1.2);
      fillOval(ctx, '#ffffff22', 18, 1, 3 + (crater % 3));
      fillOval(ctx, '#1d1220', 18, 0, 3 + (crater % 3));
    }
  }),
};

const STAR = radialPath(10, (corner) => (corner % 2 ? 24 : 43));
const HOURGLASS = 'M-34-38H34V-33L10 0 34 33V38H-34V33L-10 0-34-33z';
const MINE = radialPath(32, (corner) => (corner % 4 ? 27 : 41));

const BONUSES: Record<Bonus, Look> = {
  fivefold: bonusLook('#3d9bff', 'x5', 0, STAR),
  slower: bonusLook('#ffdd33', /* @wc-include */ 'SLOW', 0, HOURGLASS),
  destroyer: bonusLook('#c25cff', /* @wc-include */ 'BOOM', 1.6, MINE),
};

export const lookOf = (bonus: Bonus | null): Look => (bonus ? BONUSES[bonus] : ROCK);

export function drawTail(ctx: Context, figure: Figure, at: Point, seconds: number): void {
  const tail = cycle(lookOf(figure.bonus).tails, seconds * FLICKERS_PER_SECOND + figure.letter);
  tail(ctx, at.x, at.y);
}

export function drawBody(ctx: Context, figure: Figure, at: Point, seconds: number): void {
  const { body, spin } = lookOf(figure.bonus);
  body(ctx, at.x, at.y, spin * (figure.letter + (figure.letter % 2 ? seconds : -seconds)));
}

export function drawLabel(ctx: Context, figure: Figure, at: Point, colour: string): void {
  // The font leaves its spacing to the right of each letter and below it.
  const centre = { x: at.x + 2, y: at.y + 2 };
  const style = { size: LETTER_SIZE, colour, outline: INK };
  drawText(ctx, String.fromCharCode(figure.letter), centre, style);
  const { caption, colour: tint } = lookOf(figure.bonus);
  if (caption)
    drawText(ctx, caption, { x: at.x, y: at.y + 52 }, { ...style, size: 14, colour: tint });
}
