import { easeOut } from '../../../kit/easing';
import type { Effects } from '../../../kit/effects';
import { fillGradient, strokeArc, withAlpha } from '../../../kit/shapes';
import { about } from '../about';
import type { Block } from '../rules/state';
import type { Line } from '../rules/well';
import { gemOf } from './gems';
import { CELL, FIELD, WELL, centreAt, centreOf } from './layout';
import { NIGHT } from './well';

const TRAIL_SECONDS = 0.28;
const RING_SECONDS = 0.4;
const DUST = { count: 7, speed: 150, size: 4, seconds: 0.35 };
const SHARDS = { count: 14, speed: 280, size: 10, seconds: 0.75 };

/** The streak that a dropped block leaves, and the dust where it lands. */
export function addDrop(effects: Effects, block: Block, droppedRows: number): void {
  const { base, light } = gemOf(block.colour);
  const { x, y } = centreAt(block.column, block.row);
  const colours = [withAlpha(base, 0), base, light];
  effects.add(TRAIL_SECONDS, (ctx, progress, calm) => {
    if (calm) return;
    const width = CELL * 0.9 * (1 - easeOut(progress) * 0.7);
    const height = droppedRows * CELL * (1 - progress);
    const bottom = y - CELL / 2;
    ctx.globalAlpha = 0.6 * (1 - progress);
    fillGradient(ctx, { x: x - width / 2, y: bottom - height, width, height }, colours, 6);
  });
  effects.burst({ x, y: y + CELL / 3 }, { ...DUST, colours: [light] });
}

export function addShatter(effects: Effects, { colour, cells }: Line): void {
  const { base, light } = gemOf(colour);
  for (const at of cells.map(centreOf)) {
    effects.burst(at, { ...SHARDS, colours: [base, light, base, '#ffffff'] });
    effects.add(RING_SECONDS, (ctx, progress, calm) => {
      if (calm) return;
      ctx.globalAlpha = 1 - progress;
      const radius = CELL * (0.4 + 0.8 * easeOut(progress));
      strokeArc(ctx, { ...at, radius }, { colour: light, width: 6 * (1 - progress) });
    });
  }
}

/** The points, over the middle of the lines that earned them, and the chain's length. */
export function addScorePopup(effects: Effects, lines: readonly Line[], chain: number): void {
  const centres = lines.flatMap((line) => line.cells.map(centreOf));
  const mean = (axis: 'x' | 'y'): number =>
    centres.reduce((sum, at) => sum + at[axis], 0) / centres.length;
  const points = { size: 24, colour: '#ffffff', outline: NIGHT };
  effects.float(`+${lines.length}`, { x: mean('x'), y: mean('y') }, points);
  if (chain === 1) return;
  // A chain's popups alternate between two heights, so that one never covers the last.
  const banner = { x: FIELD.width / 2, y: WELL.y + (4 + (chain % 2)) * CELL };
  effects.float(`CHAIN x${chain}`, banner, { ...points, size: 32, colour: about.palette.glow });
}
