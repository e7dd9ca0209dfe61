import { cycle, scatter } from '../../../kit/easing';
import type { Context, Size } from '../../../kit/shapes';
import { about } from '../about';
import { lettersOf } from '../rules/state';
import { drawCannon } from './cannons';
import { EXPLOSION_SECONDS, LASER_SECONDS, paintFireball, paintLaser } from './effects';
import { GROUND_HEIGHT, WHITE, bearing } from './layout';
import { drawBody, drawLabel, drawTail, lookOf } from './meteors';
import { SCENERIES, drawTwinkles } from './worlds';

const LETTERS = lettersOf('en');
/** A shorter picture, such as a cabinet's screen, is scaled down from this height. */
const LEAST_HEIGHT = 440;
const WIDTH_PER_LANE = 160;
const FALL_SECONDS = 4;
const SHOT_SECONDS = FALL_SECONDS + EXPLOSION_SECONDS;
const ENTRY_Y = -50;
const BONUS_CYCLE = [null, null, 'fivefold', null, null, 'destroyer', null] as const;

/** A row of cannons that never miss. */
export function drawBackdrop(ctx: Context, room: Size, seconds: number): void {
  const scale = Math.min(1, room.height / LEAST_HEIGHT);
  const size = { width: room.width / scale, height: room.height / scale };
  ctx.save();
  ctx.scale(scale, scale);
  SCENERIES[0]!(ctx, size);
  drawTwinkles(ctx, size, seconds);
  const lanes = Math.ceil(size.width / WIDTH_PER_LANE);
  for (let lane = 0; lane < lanes; lane++) drawLane(ctx, size, lane, lanes, seconds);
  ctx.restore();
}

/** One cannon follows one meteor down, shoots it, and waits for the next. */
function drawLane(ctx: Context, size: Size, lane: number, lanes: number, seconds: number): void {
  // Steps of the golden ratio keep neighbours out of time with each other.
  const shots = seconds / SHOT_SECONDS + lane * 0.618 + 0.5;
  const turn = Math.floor(shots) * lanes + lane;
  const sinceShot = (shots % 1) * SHOT_SECONDS - FALL_SECONDS;
  const laneWidth = size.width / lanes;
  const pivot = { x: (lane + 0.5) * laneWidth, y: size.height - GROUND_HEIGHT + 4 };
  const fall = pivot.y * (0.55 + 0.25 * scatter(turn, 1));
  const at = {
    x: pivot.x + (scatter(turn, 2) - 0.5) * laneWidth * 0.6,
    y: ENTRY_Y + fall * Math.min(1, 1 + sinceShot / FALL_SECONDS),
  };
  const letter = cycle(LETTERS, turn * 7);
  const figure = { letter, bonus: cycle(BONUS_CYCLE, turn) };
  const firing = sinceShot >= 0 && sinceShot < LASER_SECONDS;

  if (sinceShot < 0) {
    drawTail(ctx, figure, at, seconds);
    drawBody(ctx, figure, at, seconds);
    drawLabel(ctx, figure, at, WHITE);
  } else {
    const blast = { at, colour: lookOf(figure.bonus).colour, radius: 46 };
    paintFireball(ctx, blast, sinceShot / EXPLOSION_SECONDS);
  }
  if (firing) paintLaser(ctx, pivot, at, about.palette.accent, sinceShot / LASER_SECONDS);
  const recoil = firing ? 1 - sinceShot / LASER_SECONDS : 0;
  drawCannon(ctx, pivot, { angle: bearing(pivot, at), recoil }, false);
}
