import type { Point, Size } from '../../../kit/shapes';
import { CANNON_XS, LANDING_DEPTH, WIDTH, middleOf, type Meteor } from '../rules/state';

/** Taller than the rules' fall, which is stretched to fill a phone and make room for big letters. */
export const FIELD: Size = { width: WIDTH, height: 680 };
export const GROUND_HEIGHT = 70;
export const GROUND_Y = FIELD.height - GROUND_HEIGHT;
export const INK = '#060a1c';
export const WHITE = '#ffffff';
export const ALARM = '#ff5468';
export const EDGE = { colour: INK, width: 4 };

const ENTRY_Y = 40;
const LANDING_Y = GROUND_Y - 24;

/** A meteor's centre on the field. `ahead` is extra depth, for drawing between ticks. */
export const placeOf = (meteor: Meteor, ahead = 0): Point => ({
  x: middleOf(meteor),
  y: ENTRY_Y + ((meteor.depth + ahead) / LANDING_DEPTH) * (LANDING_Y - ENTRY_Y),
});

/** The point that a cannon's barrel rotates about. */
export const pivotOf = (cannon: number): Point => ({ x: CANNON_XS[cannon]!, y: GROUND_Y + 4 });

/** Clockwise from straight up. */
export const bearing = (from: Point, to: Point): number => Math.atan2(to.x - from.x, from.y - to.y);
