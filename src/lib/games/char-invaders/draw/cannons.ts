import { scatter } from '../../../kit/easing';
import {
  fillOutlined,
  fillOval,
  glow,
  setStroke,
  strokeLine,
  verticalGradient,
  type Context,
  type Point,
} from '../../../kit/shapes';
import { createStamp, type Stamp } from '../../../kit/sprite';
import { about } from '../about';
import { ALARM, EDGE, INK, WHITE } from './layout';
import { FIRE } from './meteors';

export interface Pose {
  /** Clockwise from straight up. */
  angle: number;
  /** From 1, just fired, to 0. */
  recoil: number;
}

export const BARREL_LENGTH = 58;
const RECOIL_LENGTH = 14;
const SMOKE_PUFFS = 6;
const STEEL = ['#f1f8ff', '#93a9c9', '#42527a'];
const FOOT = 'M-44 32L-34 14H34L44 32z';
const DOME = 'M-29 16V6A29 29 0 0 1 29 6V16z';

function createCannon(light: string, eyes: string): { barrel: Stamp; dome: Stamp } {
  const barrel = createStamp(
    14,
    (ctx) => {
      fillOutlined(ctx, 'M-8 0L-6-50H6L8 0z', STEEL[1]!, EDGE);
      fillOutlined(ctx, 'M-10-34h20v3h-20zM-9-43h18v3h-18z', light, EDGE);
      fillOutlined(ctx, 'M-8-50L-11-60H11L8-50z', STEEL[0]!, EDGE);
    },
    66,
  );
  const dome = createStamp(48, (ctx) => {
    fillOutlined(ctx, FOOT, verticalGradient(ctx, 4, 32, STEEL.slice(1)), EDGE);
    fillOutlined(ctx, DOME, verticalGradient(ctx, -22, 22, STEEL), EDGE);
    fillOutlined(ctx, 'M-12-8H12A8 8 0 0 1 12 8H-12A8 8 0 0 1-12-8', INK, EDGE);
    setStroke(ctx, light, 3);
    ctx.stroke(new Path2D(eyes));
    for (const x of [-24, -8, 8, 24]) fillOval(ctx, light, x, 25, 2.5);
  });
  return { barrel, dome };
}

const READY = createCannon(about.palette.accent, 'M-9-4v7h2v-7zM7-4v7h2v-7z');
const JAMMED = createCannon(ALARM, 'M-13-4l8 8m0-8l-8 8M5-4l8 8m0-8l-8 8');

const wreck = createStamp(60, (ctx) => {
  glow(ctx, { x: 0, y: 4 }, 46, FIRE, 0.7);
  fillOutlined(ctx, FOOT, '#2c2f45', EDGE);
  fillOutlined(ctx, 'M-29 16V4L-22-12-14 2-6-5 2 9 12-2 18 5 26-6 29 16z', '#464a63', EDGE);
  fillOutlined(ctx, 'M22 22L50 10 49 17 56 21 27 34z', '#596080', EDGE);
});

export function drawCannon(ctx: Context, at: Point, pose: Pose, jammed: boolean): void {
  const { barrel, dome } = jammed ? JAMMED : READY;
  const breech = along(at, pose.angle, -RECOIL_LENGTH * pose.recoil);
  barrel(ctx, breech.x, breech.y, pose.angle);
  dome(ctx, at.x, at.y + 2 * pose.recoil);
}

/** Arcs that crackle over a jammed cannon. A new `moment` gives new arcs. */
export function drawSparks(ctx: Context, at: Point, moment: number): void {
  for (const side of [-1, 1]) {
    const arc = [0, 1, 2, 3, 4].map((step) => ({
      x: at.x + side * (38 - step * 6 + 16 * scatter(moment + step, at.x + side)),
      y: at.y - step * 14,
    }));
    strokeLine(ctx, arc, ALARM, 5);
    strokeLine(ctx, arc, WHITE, 1.5);
  }
}

export function drawWreck(ctx: Context, at: Point, seconds: number): void {
  for (let puff = 0; puff < SMOKE_PUFFS; puff++) {
    const age = (seconds * 0.45 + puff / SMOKE_PUFFS) % 1;
    const drift = 22 * age * Math.sin(puff * 2 + at.x);
    ctx.globalAlpha = 0.75 * (1 - age) ** 2;
    fillOval(ctx, age < 0.22 ? FIRE : '#8b8fa3', at.x + drift, at.y - 85 * age, 8 + 14 * age);
  }
  ctx.globalAlpha = 1;
  wreck(ctx, at.x, at.y);
}

/** The point `distance` from `from`, on a bearing. */
export const along = (from: Point, angle: number, distance: number): Point => ({
  x: from.x + Math.sin(angle) * distance,
  y: from.y - Math.cos(angle) * distance,
});
