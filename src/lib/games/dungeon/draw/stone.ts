import { scatter } from '../../../kit/easing';
import { fillBox, glow, type Context, type Point } from '../../../kit/shapes';
import { createLayer, type Layer } from '../../../kit/sprite';
import { beside, COLUMNS, columnOf, DOWN, FLOOR_TILES, rowOf, ROWS } from '../rules/tiles';
import { UP, WALL } from '../rules/tiles';
import { BONE, EMBER, WOOD } from './palette';
import { picture, TILE } from './picture';

const RIM = 6;
export const BANNER_HEIGHT = 34;
export const FIELD = {
  width: COLUMNS * TILE + 2 * RIM,
  height: BANNER_HEIGHT + ROWS * TILE + RIM,
};

/** Each floor's stone has a hue of its own. */
const HUES = [28, 95, 265, 205, 320, 175, 8];
const TORCH_SHARE = 0.2;
const FLAME_SCALE = 0.9;

export const centreOf = (place: number): Point => ({
  x: RIM + (columnOf(place) + 0.5) * TILE,
  y: BANNER_HEIGHT + (rowOf(place) + 0.5) * TILE,
});

export function placeAt({ x, y }: Point, floor: number): number | undefined {
  const column = Math.floor((x - RIM) / TILE);
  const row = Math.floor((y - BANNER_HEIGHT) / TILE);
  if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS) return undefined;
  return floor * FLOOR_TILES + row * COLUMNS + column;
}

const FLAME = picture(
  [EMBER, 'M0 22c2 6 6 8 6 12a6 6 0 0 1-12 0c0-4 5-6 6-12'],
  [BONE, 'M0 32q5 7 0 7t0-7'],
);
const BRACKET = picture([WOOD, 'M-4 28h8L1 40h-2z']);

/** The part of a torch that stays still. */
export const drawBracket = (ctx: Context, { x, y }: Point): void => BRACKET(ctx, x, y + 14);

export function drawFlame(ctx: Context, { x, y }: Point, seconds: number): void {
  const lean = Math.sin(seconds * 7 + x) * 0.15;
  const stretch = 1 + Math.sin(seconds * 11 + y) / 8;
  ctx.save();
  ctx.transform(FLAME_SCALE, 0, FLAME_SCALE * lean, FLAME_SCALE * stretch, x, y + 3);
  FLAME(ctx);
  ctx.restore();
}

export interface FloorLayer {
  floor: number;
  paint: Layer;
  /** The colour around the walls. */
  rim: string;
  torches: Point[];
}

/** The part of a floor that never changes. `tiles` are that floor's alone. */
export function createFloorLayer(tiles: string, floor: number): FloorLayer {
  const places = Array.from(tiles, (_, place) => place);
  const showsFace = (place: number): boolean =>
    tiles[place] === WALL && (tiles[beside(place, DOWN)] ?? WALL) !== WALL;
  const torches = places
    .filter((place) => showsFace(place) && scatter(place, floor) < TORCH_SHARE)
    .map(centreOf);

  const stone = (lightness: number): string => `hsl(${HUES[floor]} 15% ${lightness}%)`;
  const rim = stone(9);

  const paint = createLayer((ctx) => {
    const slab = (fill: string, x: number, y: number, width: number, height: number): void =>
      fillBox(ctx, { x, y, width, height }, fill, 2);
    slab(rim, 0, 0, FIELD.width, FIELD.height);
    for (const place of places) {
      const centre = centreOf(place);
      const [x, y] = [centre.x - TILE / 2, centre.y - TILE / 2];
      const wear = (salt: number): number => scatter(place, salt + floor);
      if (tiles[place] !== WALL) {
        slab(stone(13 + wear(1) * 3), x + 0.5, y + 0.5, TILE - 1, TILE - 1);
        slab(stone(19), x + 3 + wear(2) * 28, y + 3 + wear(3) * 30, 2 + wear(4) * 4, 2);
        if ((tiles[beside(place, UP)] ?? WALL) === WALL) slab('#0005', x, y, TILE, 8);
        continue;
      }
      slab(stone(22), x, y, TILE, TILE);
      for (let course = 0; course < 3; course++) {
        const joint = course % 2 ? 13 : 26;
        const light = course === 2 && showsFace(place) ? 26 : 38;
        const top = y + (course * TILE) / 3;
        slab(stone(light + wear(course + 5) * 7), x + 0.5, top, joint - 1, 12);
        slab(stone(light + wear(course + 9) * 7), x + joint + 1, top, TILE - joint - 1.5, 12);
      }
    }
    for (const torch of torches) {
      glow(ctx, torch, 100, EMBER, 0.34);
      drawBracket(ctx, torch);
    }
  });
  return { floor, paint, rim, torches };
}
