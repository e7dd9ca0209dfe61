import { TURN, easeIn, easeOut, scatter } from '../../../kit/easing';
import type { Effects } from '../../../kit/effects';
import {
  glow,
  strokeArc,
  strokeLine,
  traceDisc,
  withAlpha,
  type Context,
  type Point,
} from '../../../kit/shapes';
import { BARREL_LENGTH, along } from './cannons';
import { WHITE, bearing } from './layout';

export const LASER_SECONDS = 0.2;
export const EXPLOSION_SECONDS = 0.55;
const PUFFS = 7;
const DEBRIS = { count: 12, speed: 260, size: 7, seconds: 0.65 };

export interface Blast {
  at: Point;
  colour: string;
  radius: number;
}

export function paintLaser(
  ctx: Context,
  pivot: Point,
  to: Point,
  colour: string,
  progress: number,
): void {
  const muzzle = along(pivot, bearing(pivot, to), BARREL_LENGTH);
  const strength = 1 - easeIn(progress);
  strokeLine(ctx, [muzzle, to], withAlpha(colour, 0.25), 18 * strength);
  strokeLine(ctx, [muzzle, to], colour, 8 * strength);
  strokeLine(ctx, [muzzle, to], WHITE, 3 * strength);
  glow(ctx, muzzle, 34, colour, strength);
}

/** A ball of fire that billows out and burns away. */
export function paintFireball(ctx: Context, { at, colour, radius }: Blast, progress: number): void {
  const spread = radius * easeOut(progress);
  glow(ctx, at, radius * 2, colour, 0.7 * (1 - progress));
  [withAlpha(colour, 0.85), '#ffd98ad0', WHITE].forEach((heat, layer) => {
    const reach = spread * (1 - 0.36 * layer);
    const size = radius * (0.72 - 0.18 * layer) * (1 - progress * (1 + 0.4 * layer));
    if (size <= 0) return;
    ctx.fillStyle = heat;
    ctx.beginPath();
    for (let puff = 0; puff < PUFFS; puff++) {
      const vigour = 0.6 + 0.5 * scatter(puff, at.x);
      const { x, y } = along(at, (puff / PUFFS) * TURN + at.x, reach * vigour);
      traceDisc(ctx, x, y, size * vigour);
    }
    ctx.fill();
  });
}

export function addShockwave(effects: Effects, { at, colour, radius }: Blast): void {
  effects.add(EXPLOSION_SECONDS, (ctx, progress, calm) => {
    if (calm) return;
    ctx.globalAlpha = 1 - progress;
    const width = (radius / 16) * (1 - progress);
    strokeArc(ctx, { ...at, radius: radius * easeOut(progress) }, { colour, width });
  });
}

export function addExplosion(effects: Effects, blast: Blast): void {
  effects.add(EXPLOSION_SECONDS, (ctx, progress, calm) => {
    if (calm) glow(ctx, blast.at, blast.radius, blast.colour, 1 - progress);
    else paintFireball(ctx, blast, progress);
  });
  addShockwave(effects, { ...blast, radius: blast.radius * 1.7 });
  effects.burst(blast.at, { ...DEBRIS, colours: [blast.colour, '#a8878a', '#ffe9a3'] });
}
