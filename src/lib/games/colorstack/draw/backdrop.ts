import { clamp01, pulse, scatter } from '../../../kit/easing';
import { ORIGIN, type Context, type Size } from '../../../kit/shapes';
import { COLOURS } from '../rules/well';
import { drawHalo, flash, gemOf, place, type Gem } from './gems';
import { CELL } from './layout';
import { drawSky } from './sky';

const WIDTH_PER_FALLING_GEM = 44;
const TALLEST_STACK = 5;
const GLINT_PERIOD_SECONDS = 5;

/** Never the same colour twice running, so that the stacks hold no line. */
const stackedGem = (column: number, row: number): Gem =>
  gemOf(1 + ((column * 3 + row * 5 + Math.floor(scatter(column, 9) * 3)) % COLOURS));

export function drawBackdrop(ctx: Context, size: Size, seconds: number): void {
  ctx.save();
  drawSky(ctx, size, seconds);
  drawFallingGems(ctx, size, seconds);
  drawStacks(ctx, size, seconds);
  ctx.restore();
}

/** Gems that tumble down the sky; nearer ones are larger, brighter and faster. */
function drawFallingGems(ctx: Context, { width, height }: Size, seconds: number): void {
  const count = Math.ceil(width / WIDTH_PER_FALLING_GEM) + 4;
  const journey = height + 4 * CELL;
  for (let index = 0; index < count; index++) {
    const nearness = index / count;
    const scale = 0.4 + 0.8 * nearness;
    const fallen = scatter(index, 6) * journey + seconds * (18 + 50 * nearness);
    const gem = gemOf(1 + (index % COLOURS));
    ctx.save();
    // Steps of the golden ratio spread any number of gems evenly.
    ctx.translate(((index * 0.618) % 1) * width, (fallen % journey) - 2 * CELL);
    ctx.rotate(index + seconds * (scatter(index, 7) - 0.5));
    ctx.globalAlpha = 0.3 + 0.7 * nearness;
    drawHalo(ctx, gem, ORIGIN, scale * 2.4);
    place(ctx, gem.solid, ORIGIN, scale);
    ctx.restore();
  }
}

/** A valley of stacked gems, low in the middle for the menu, with a glint that runs along it. */
function drawStacks(ctx: Context, { width, height }: Size, seconds: number): void {
  const columns = Math.ceil(width / CELL);
  const left = (width - columns * CELL) / 2;
  const tallest = Math.min(TALLEST_STACK, columns / 4, height / CELL / 4);
  for (let column = 0; column < columns; column++) {
    const x = left + (column + 0.5) * CELL;
    const rows = tallest * ((2 * x) / width - 1) ** 2 + 1.4 * scatter(column, 8);
    for (let row = 0; row < rows; row++) {
      const at = { x, y: height - (row + 0.5) * CELL };
      const wave = pulse(seconds - (column + row) * 0.08, GLINT_PERIOD_SECONDS);
      ctx.globalAlpha = 1;
      stackedGem(column, row).resting(ctx, at.x, at.y);
      ctx.globalAlpha = 0.5 * clamp01((wave - 0.97) / 0.03);
      if (ctx.globalAlpha > 0) place(ctx, flash, at);
    }
  }
}
