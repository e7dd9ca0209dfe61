import { drawAt, fillBox, type Box, type Context, type Point } from '../../../kit/shapes';
import { drawText, legible, type TextStyle } from '../../../kit/text';
import { costOf, monsterOf } from '../rules/fights';
import type { State } from '../rules/state';
import { floorOf } from '../rules/tiles';
import { FLOOR_NAMES, heroStats } from '../text';
import { BLOOD, BONE, GOLD, INK, MINT } from './palette';
import { TILE } from './picture';
import { BANNER_HEIGHT } from './stone';
import type { StillTiles } from './tiles';

/** Dungeon's lettering, which has a dark edge. */
export function lettering(size: number, colour = BONE, maxWidth?: number): TextStyle {
  return { size, colour, outline: INK, maxWidth };
}

/** What a fight would cost, at the monster's feet: light on dark, or dark on red if refused. */
export function drawCost(ctx: Context, state: State, tile: string, { x, y }: Point): void {
  const cost = costOf(state.hero, monsterOf(state, tile));
  const thousands = cost === Infinity ? 'X' : `${Math.floor(cost / 1000)}k`;
  const text = cost < 10_000 ? String(cost) : thousands;
  const size = legible(12);
  // Monsters stand side by side, so a long number is squeezed into its own tile.
  const maxWidth = Math.min(text.length * size, TILE - 2);
  const refused = cost >= state.hero.hp;
  const tag = { x: x - maxWidth / 2 - 1, y: y + 8, width: maxWidth + 2, height: size + 2 };
  fillBox(ctx, tag, refused ? BLOOD : INK);
  const colour = refused ? INK : cost === 0 ? MINT : BONE;
  drawText(ctx, text, { x: x + 0.5, y: y + 10 + size / 2 }, { size, colour, maxWidth });
}

const MIDDLE = BANNER_HEIGHT / 2 + 1;

/** Writes between the top of `view` and the walls, and scrolls out of sight with them. */
export function drawFloorName(ctx: Context, { hero }: State, { x, y, width }: Box): void {
  const at = { x: x + width / 2, y: MIDDLE + Math.min(0, y) / 2 };
  drawText(ctx, FLOOR_NAMES[floorOf(hero.place)]!, at, lettering(16, GOLD, width));
}

/** A replay has no panel, so the hero's stats are drawn in the banner, in rows of `width`. */
export function drawHeroStats(
  ctx: Context,
  { hero }: State,
  width: number,
  drawIcon: StillTiles,
): void {
  const size = legible(14);
  let [x, y] = [0, MIDDLE];
  for (const { icon, value } of heroStats(hero)) {
    const text = String(value);
    const room = 38 + text.length * size;
    if (x + room > width) [x, y] = [0, y + 28];
    drawAt(ctx, { x: x + 9, y: y - 16, scale: 0.75 }, () => drawIcon(ctx, icon, 0, 0));
    drawText(ctx, text, { x: x + 19 + room / 2, y }, lettering(size));
    x += room;
  }
}
