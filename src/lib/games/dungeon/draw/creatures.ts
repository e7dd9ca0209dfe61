import { move, type Context } from '../../../kit/shapes';
import { BLOOD, BONE, EMBER, GOLD, INK, MINT, SKY, STEEL, WOOD } from './palette';
import { eyes, oval, pair, picture, type Picture } from './picture';

/** A body, and a right wing or arm that swings behind it on both sides. */
type Creature = [body: Picture, limb: Picture];

// prettier-ignore
const MONSTERS: Record<string, Creature> = {
  1: [
    picture(['#ffe27a', 'M0 5l5 9 10 2-7 7 2 10-10-5-10 5 2-10-7-7 10-2z'], pair(INK, oval(3.5, 19, 0.7, 1.6)), [BLOOD, 'M-2 23q2 3 4 0z']),
    picture([BONE, 'M14 5l1 2 2 1-2 1-1 2-1-2-2-1 2-1z']),
  ],
  2: [
    picture(['#62d26f', 'M-14 32C-17 18-6 15 0 7 6 15 17 18 14 32Q0 36-14 32'], ...eyes(5, 21, 3.2), [INK, 'M-3 27q3 2 6 0z']),
    picture(['#62d26f', oval(15, 27, 3)]),
  ],
  3: [
    picture(['#9a72dd', 'M-8 5l5 6h6l5-6v14q0 10-8 10t-8-10z'], ...eyes(3.6, 17, 2.6), pair(BONE, 'M1 23h3l-1.5 4z')),
    picture(['#6a47ab', 'M5 15l9-7q6 6 5 17-3-4-5 0-3-4-8 0z']),
  ],
  4: [
    picture(pair(BONE, 'M2 28h3v8H2z'), [BONE, 'M-6 22H6v3H-6zM-5 27H5v2H-5z'], [BONE, 'M-5 21v-3C-14 14-10 2 0 2S14 14 5 18v3z'], pair(INK, oval(4, 11, 2.2)), pair(BLOOD, oval(4, 11, 1.1)), [INK, 'M0 15v1M-2 19v2M2 19v2']),
    picture([STEEL, 'M13 24V11l2-4 2 4v13z'], [BONE, 'M5 23l12 1v3L5 26z']),
  ],
  5: [
    picture(['#a8ecf0', 'M-11 34V15a11 11 0 0 1 22 0v19l-5-4-3 4-3-4-3 4-3-4z'], pair(INK, oval(4.5, 14, 1.5, 2.8)), [INK, oval(0, 22, 1.6, 2.4)]),
    picture(['#7cc6d6', 'M9 19l9-5q1 10-9 12z']),
  ],
  6: [
    picture(['#4f63d8', 'M-6 17H6l6 18h-24z'], [INK, oval(0, 17, 6, 5)], pair(GOLD, 'M1 18l4-2v3z'), ['#4f63d8', 'M-13 14l7-3L3 1l3 10 7 3z'], [GOLD, 'M-6 10H6v2H-6z']),
    picture(['#3a48a8', 'M5 21l10-2-1 7H7z'], [MINT, oval(15, 15, 3.4)]),
  ],
  7: [
    picture(pair('#6f8f3c', 'M2 29h7v7H2z'), ['#93b64e', oval(0, 22, 12, 10)], [WOOD, 'M-10 27h20L6 33H-6z'], pair(BONE, 'M4 6l6-4-2 8z'), ['#93b64e', oval(0, 12, 9, 8)], ...eyes(0, 10, 3.4), [INK, 'M-5 17H5'], pair(BONE, 'M3 17l2-4 1 4z')),
    picture(['#6f8f3c', oval(14, 22, 4.5, 7)]),
  ],
  8: [
    picture(pair('#59617a', 'M1 28h7v8H1z'), ['#7d87a3', 'M-10 18h20L7 30H-7z'], [BLOOD, 'M0 20l3 4-3 4-3-4z'], pair(GOLD, 'M6 11q8-1 6-9-1 5-7 4z'), ['#7d87a3', 'M-8 19V9q8-9 16 0v10z'], [EMBER, 'M-6 11H6v2H1v5h-2v-5h-5z']),
    picture([WOOD, 'M13 12h2v20h-2z'], [STEEL, 'M14 15l4-4q3 7 0 13l-4-4z']),
  ],
  9: [
    picture(pair('#b52e2e', 'M3 31h8l2 7H3z'), ['#e5483a', oval(0, 26, 10)], [GOLD, oval(0, 28, 5, 7)], pair(BONE, 'M3 7l8-6-2 10z'), ['#e5483a', 'M-9 9q9-7 18 0L6 22H-6z'], pair(GOLD, 'M2 13l5-4v4z'), [INK, 'M-5 19H5M-2 16h.1M2 16h.1'], pair(BONE, 'M2 19h3l-1 5z')),
    picture([EMBER, 'M6 20L15 4q5 10 4 25-3-5-5-1-3-4-7 0z']),
  ],
};

/** Swings a part about a point `height` above the feet. */
function swung(ctx: Context, part: Picture, height: number, radians: number): void {
  ctx.save();
  move(ctx, 0, -height, radians);
  part(ctx, 0, height);
  ctx.restore();
}

export function drawMonster(ctx: Context, tile: string, seconds: number, x = 0, y = 0): void {
  const [body, limb] = MONSTERS[tile]!;
  const breath = Math.sin(seconds * 4);
  ctx.save();
  ctx.transform(1 - breath * 0.03, 0, 0, 1 + breath * 0.04, x, y);
  swung(ctx, limb, 20, breath * 0.2);
  ctx.scale(-1, 1);
  swung(ctx, limb, 20, breath * 0.2);
  body(ctx);
  ctx.restore();
}

const CAPE = picture([BLOOD, 'M-3 18Q-14 22-16 34l15-2z']);
const LEG = picture([WOOD, 'M-3 28h5v6l4 2v2h-9z']);
const SWORD = picture([BONE, 'M11 23V7l2-4 2 4v16z'], [GOLD, 'M9 23h8v2h-3v5h-2v-5H9z']);
const KNIGHT = picture(
  [GOLD, 'M-7 19H7l1 12H-8z'],
  [BLOOD, 'M1 6Q-2-2-12 3q5 1 6 6z'],
  [STEEL, oval(0, 13, 9, 8.5)],
  ['#ffd2a8', 'M-3 11H8v5q-2 4-6 4t-5-4z'],
  [INK, 'M1 13v2M5.5 13v2'],
  [SKY, 'M-10 21h9v6l-4.5 5-4.5-5z'],
  [STEEL, oval(10, 26, 2.5)],
);

/** Facing right. `stride` swings the legs from -1 to 1, and `strike` the sword from 0 to 1. */
export function drawHero(ctx: Context, seconds: number, stride = 0, strike = 0): void {
  const breath = Math.sin(seconds * 3);
  swung(ctx, CAPE, 22, breath * 0.1 + Math.abs(stride) * 0.3);
  for (const side of [-1, 1]) {
    ctx.translate(side * 3, 0);
    swung(ctx, LEG, 12, side * stride * 0.7);
    ctx.translate(side * -3, 0);
  }
  ctx.save();
  ctx.translate(0, breath * 0.6 - Math.abs(stride) * 2);
  swung(ctx, SWORD, 14, strike * 0.9 + breath * 0.04);
  KNIGHT(ctx);
  ctx.restore();
}
