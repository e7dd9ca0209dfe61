import { clamp, scatter } from '../../../kit/easing';
import type { Box, Point, Size } from '../../../kit/shapes';
import { FIELD, GROUND_HEIGHT } from '../draw/layout';
import type { WordState } from '../rules/word-state';

/** On a phone the sky is cropped rather than shrunk, so that a clue stays large enough to read. */
const LEAST_SCALE = 0.62;
const SMALLEST: Size = { width: 400, height: 400 };
const LARGEST: Size = { width: 760, height: 900 };
export const MARGIN = 8;
/** The room above a card for its rock. */
const ROCK_ROOM = 70;
const SHIELD_HEIGHT = 120;
const CANNON_SHARES = [1 / 6, 1 / 2, 5 / 6];
/** How far towards the shield a calm meteor rests. */
const CALM_SHARE = 0.55;

export function fit({ width, height }: Size): Box {
  const scaleFor = (size: Size): number => Math.min(width / size.width, height / size.height);
  const scale = Math.max(scaleFor(FIELD), Math.min(LEAST_SCALE, scaleFor(SMALLEST)));
  // A pointer can be over a field that has no size yet.
  if (scale === 0) return { x: 0, y: 0, ...FIELD };
  return {
    x: 0,
    y: 0,
    width: Math.min(width / scale, LARGEST.width),
    height: Math.min(height / scale, LARGEST.height),
  };
}

export const groundOf = (sky: Size): number => sky.height - GROUND_HEIGHT;

export const pivotsIn = (sky: Size): Point[] =>
  CANNON_SHARES.map((share) => ({ x: sky.width * share, y: groundOf(sky) + 4 }));

/** Where a card's lower edge starts, meets the shield, and lands. A tall card lowers the shield. */
export function courseOf(sky: Size, card: Size): { start: number; shield: number; end: number } {
  const end = groundOf(sky);
  const start = Math.min(ROCK_ROOM + card.height, end);
  return { start, shield: Math.max(end - SHIELD_HEIGHT, (start + end) / 2), end };
}

/** The middle of the card's lower edge. */
export function placeOf(state: WordState, sky: Size, card: Size): Point {
  const { depth, parTicks, shieldTicks, end: gone } = state.meteor;
  const { start, shield, end } = courseOf(sky, card);
  const reach = Math.max(0, (sky.width - card.width) / 2 - MARGIN);
  const x = sky.width / 2 + clamp((scatter(state.turn, 7) - 0.5) * sky.width * 0.5, -reach, reach);
  if (state.calm || gone?.how === 'landed') return { x, y: start + (shield - start) * CALM_SHARE };
  if (depth <= parTicks) return { x, y: start + ((shield - start) * depth) / parTicks };
  return { x, y: shield + ((end - shield) * (depth - parTicks)) / shieldTicks };
}
