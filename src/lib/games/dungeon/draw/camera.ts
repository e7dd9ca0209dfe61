import { approach, clamp } from '../../../kit/easing';
import type { Box, Point, Size } from '../../../kit/shapes';
import { BANNER_HEIGHT, FIELD } from './stone';

/** In CSS pixels per unit: the least for a whole floor, and the range of a closer view. */
const SCALES = { whole: 0.7, least: 0.8, most: 1 };
/** The battle window needs this much. */
const LEAST_WIDTH = 390;
export const MAP_SCALE = 0.18;
const MAP = { width: FIELD.width * MAP_SCALE, height: FIELD.height * MAP_SCALE };
/** The camera can rise this far above the floor, so that the map hides no tile for good. */
const HEADROOM = MAP.height - BANNER_HEIGHT;
const PAN_HALF_LIFE_SECONDS = 0.08;

/** The whole floor if its tiles are large enough to tap, else as much of it as fills the room. */
export function fit({ width, height }: Size): Box {
  const picture = { x: 0, y: 0, ...FIELD };
  if (Math.min(width / FIELD.width, height / FIELD.height) >= SCALES.whole) return picture;
  const tallest = FIELD.height + HEADROOM;
  const scale = Math.min(width / LEAST_WIDTH, clamp(height / tallest, SCALES.least, SCALES.most));
  picture.width = Math.min(FIELD.width, width / scale);
  picture.height = Math.min(tallest, height / scale);
  return picture;
}

/** The part of the floor that is in the picture. The scene moves it, and the controller reads it. */
export class Camera {
  view: Box = { x: 0, y: 0, ...FIELD };
  /** Where the map is in the picture, if part of the floor is out of sight. */
  map?: Box;
  /** A point that was tapped on the map. It is shown until the hero moves. */
  lookingAt?: Point;

  /** Pans towards the hero for `seconds`. Infinity gets there at once. */
  follow(hero: Point, { width, height }: Size, seconds: number): void {
    const { x, y } = this.lookingAt ?? hero;
    const cropped = width < FIELD.width || height < FIELD.height;
    const pan = (from: number, to: number): number =>
      approach(from, to, seconds, PAN_HALF_LIFE_SECONDS);
    const top = cropped ? -HEADROOM : 0;
    const across = (left: number): number => clamp(left, 0, FIELD.width - width);
    const down = (edge: number): number => clamp(edge, top, FIELD.height - height);
    this.map = cropped ? { x: width - MAP.width, y: 0, ...MAP } : undefined;
    this.view = {
      x: pan(across(this.view.x), across(x - width / 2)),
      y: pan(down(this.view.y), down(y - height / 2)),
      width,
      height,
    };
  }

  /** The point of the floor under a point of the picture. */
  toFloor({ x, y }: Point): Point {
    return { x: x + this.view.x, y: y + this.view.y };
  }

  /** Looks at the point of the floor that a tap on the map means. False if the tap was elsewhere. */
  look({ x, y }: Point): boolean {
    const { map } = this;
    if (!map || x < map.x || y > map.height) return false;
    this.lookingAt = { x: (x - map.x) / MAP_SCALE, y: y / MAP_SCALE };
    return true;
  }
}
