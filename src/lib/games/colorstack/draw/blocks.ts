import { clamp01, easeIn, easeOut } from '../../../kit/easing';
import type { Frame } from '../../../kit/game';
import { fillGradient, withAlpha, type Context } from '../../../kit/shapes';
import { speedOf, type Clearing, type Falling, type State } from '../rules/state';
import { EMPTY, columnOf, landingRow, rowOf } from '../rules/well';
import { drawHalo, flash, gemOf, place } from './gems';
import { CELL, centreAt, centreOf } from './layout';

/** A block glides into each new row over this long, or as long as it stays there if less. */
const GLIDE_TICKS = 10;
const SQUASH_SECONDS = 0.3;

/** Flattens on impact, rebounds a little, and comes to rest. */
function squashAfter(seconds: number): number {
  const progress = clamp01(seconds / SQUASH_SECONDS);
  return 0.32 * (1 - progress) ** 2 * Math.cos(progress * 3 * Math.PI);
}

/** `sinceLanding` gives the seconds since the block in a cell came down. */
export function drawStack(
  ctx: Context,
  { well, phase, tuning }: State,
  frame: Frame,
  sinceLanding: (cell: number) => number,
): void {
  const settling = phase.name === 'settling' ? phase : undefined;
  const aloft = settling
    ? 1 - easeIn(1 - (settling.ticksLeft - frame.between) / tuning.settleTicks)
    : 0;
  well.forEach((colour, cell) => {
    if (colour === EMPTY) return;
    const at = centreAt(columnOf(cell), rowOf(cell) - aloft * (settling?.fallen[cell] ?? 0));
    const squash = frame.calm ? 0 : squashAfter(sinceLanding(cell));
    if (squash === 0) gemOf(colour).resting(ctx, at.x, at.y);
    else place(ctx, gemOf(colour).solid, at, 1, squash);
  });
}

/** Matched gems swell and turn white before they burst. */
export function drawClearing(ctx: Context, state: State, phase: Clearing, frame: Frame): void {
  const progress = clamp01(1 - (phase.ticksLeft - frame.between) / state.tuning.clearTicks);
  const scale = frame.calm ? 1 : 1 + 0.16 * easeIn(progress);
  for (const { colour, cells } of phase.lines) {
    const gem = gemOf(colour);
    const centres = cells.map(centreOf);
    ctx.globalAlpha = easeOut(progress);
    for (const at of centres) drawHalo(ctx, gem, at, 3);
    for (const at of centres) place(ctx, gem.solid, at, scale);
    ctx.globalAlpha = progress * (frame.calm ? 0.3 : 0.95);
    for (const at of centres) place(ctx, flash, at, scale);
  }
  ctx.globalAlpha = 1;
}

/** The block in play and where it would land. `sway` is how far it lags its column, in cells. */
export function drawFalling(
  ctx: Context,
  state: State,
  { block, charge }: Falling,
  frame: Frame,
  sway: number,
): void {
  const gem = gemOf(block.colour);
  const speed = speedOf(state);
  const glideTicks = Math.min(GLIDE_TICKS, state.tuning.rowTicks / speed);
  const glide = easeOut((charge / speed + frame.between) / glideTicks);
  const at = centreAt(block.column + sway, block.row - 1 + glide);
  const landing = centreAt(block.column, landingRow(state.well, block.column, block.row));

  const height = landing.y - at.y + CELL / 2;
  const beam = { x: landing.x - CELL / 2, y: at.y, width: CELL, height };
  fillGradient(ctx, beam, [withAlpha(gem.base, 0.02), withAlpha(gem.base, 0.2)]);
  place(ctx, gem.outline, landing);
  drawHalo(ctx, gem, at, 2.4);
  place(ctx, gem.solid, at);
}
