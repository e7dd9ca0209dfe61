import { clamp } from '../../../kit/easing';
import type { Box, Size } from '../../../kit/shapes';
import { FIELD } from '../rules/state';

/** The shortest picture still holds the highest lob. */
const HEIGHTS = { least: 300, most: 960 };
/** Of a tall picture's extra height, this share is the park below the road, and the rest the hill. */
const PARK_SHARE = 0.3;

/** The whole street is always in sight. A low picture loses sky, and a tall one gains scenery. */
export function fit(room: Size): Box {
  const wanted = (FIELD.width * room.height) / room.width;
  const height = clamp(wanted, HEIGHTS.least, HEIGHTS.most);
  const extra = height - FIELD.height;
  return { x: 0, y: extra > 0 ? extra * (PARK_SHARE - 1) : -extra, width: FIELD.width, height };
}
