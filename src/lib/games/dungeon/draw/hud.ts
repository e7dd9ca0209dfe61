import { drawAt, fillBox, type Context, type Point } from '../../../kit/shapes';
import { drawText } from '../../../kit/text';
import { costOf, monsterOf } from '../rules/fights';
import type { State } from '../rules/state';
import { floorOf } from '../rules/tiles';
import { FLOOR_NAMES, heroStats } from '../text';
import { BLOOD, BONE, GOLD, INK, MINT } from './shapes';
import { BANNER_HEIGHT, FIELD } from './stone';
import { drawTile } from './tiles';

export function write(ctx: Context, text: string, at: Point, size: number, colour = BONE): void {
  drawText(ctx, text, at, { size, colour, outline: INK });
}

/** What a fight would cost, at the monster's feet: light on dark, or dark on red if refused. */
export function drawCost(ctx: Context, state: State, tile: string, { x, y }: Point): void {
  const cost = costOf(state.hero, monsterOf(state, tile));
  const thousands = cost === Infinity ? 'X' : `${Math.floor(cost / 1000)}k`;
  const text = cost < 10_000 ? String(cost) : thousands;
  const size = text.length > 3 ? 10 : 12;
  const width = text.length * size + 3;
  const refused = cost >= state.hero.hp;
  fillBox(ctx, { x: x - width / 2, y: y + 8, width, height: 14 }, refused ? BLOOD : INK, 4);
  const colour = refused ? INK : cost === 0 ? MINT : BONE;
  drawText(ctx, text, { x: x + 0.5, y: y + 16 }, { size, colour });
}

const MIDDLE = BANNER_HEIGHT / 2 + 1;

export function drawFloorName(ctx: Context, { hero }: State): void {
  write(ctx, FLOOR_NAMES[floorOf(hero.place)]!, { x: FIELD.width / 2, y: MIDDLE }, 16, GOLD);
}

/** A replay has no panel, so the hero's stats are drawn in the banner. */
export function drawHeroStats(ctx: Context, { hero }: State): void {
  let x = 40;
  for (const { icon, value } of heroStats(hero)) {
    const text = String(value);
    drawAt(ctx, { x, y: BANNER_HEIGHT - 2, scale: 0.75 }, () => drawTile(ctx, icon, 0));
    write(ctx, text, { x: x + 14 + text.length * 7, y: MIDDLE }, 14);
    x += 54 + text.length * 14;
  }
}
