import { QUIT } from '../../../engine/log';
import { withCommas } from '../../../kit/about';
import { easeOutBack } from '../../../kit/easing';
import { drawAt, ORIGIN, withAlpha, type Context, type Point } from '../../../kit/shapes';
import { drawText } from '../../../kit/text';
import { HIDDEN, HINT } from '../rules/state';
import { scoreOf, type View } from '../rules/view';
import { CATEGORY_NAMES } from '../text';
import { FIELD } from './board';
import { chalk, ring } from './chalk';
import { BLUE, FAINT, PINK, WHITE, YELLOW } from './palette';

/** Seconds since a letter appeared, or Infinity if it was there before this scene began. */
export type AgeOf = (letter: string) => number;

const MIDDLE = FIELD.width / 2;
const WORD_Y = 408;
const SUM = { x: MIDDLE, y: 488 };
const WORD_WIDTH = 432;
const WIDEST_PLACE = 62;
/** A longer word takes two rows, or its letters would be too small for a phone. */
const LONGEST_ROW = 11;
const WRAPPED_PLACE = 40;
const WRAPPED_YS = [392, 438];
const WRAP_ARROW = 'M18 6q18 22-2 32m2-9-2 9 9 2';
const MAX_BUBBLES = 12;
export const POP_SECONDS = 0.3;
export const DOTTED_LINE = 'M-22 30h1m10 0h1m10 0h1m10 0h1m10 0h1';
export const WAVY_LINE = 'M-24 30q6-7 12 0t12 0 12 0 12 0';

const isWrapped = (length: number): boolean => length > LONGEST_ROW;

const placeWidth = (length: number): number =>
  isWrapped(length) ? WRAPPED_PLACE : Math.min(WIDEST_PLACE, WORD_WIDTH / length);

export function placeAt(place: number, length: number): Point {
  const perRow = isWrapped(length) ? Math.ceil(length / 2) : length;
  const x = MIDDLE + ((place % perRow) - (perRow - 1) / 2) * placeWidth(length);
  return { x, y: isWrapped(length) ? WRAPPED_YS[Math.floor(place / perRow)]! : WORD_Y };
}

export function missAt(index: number): Point {
  return { x: 342 + (index % 3) * 42, y: 266 + Math.floor(index / 3) * 44 };
}

function drawWord(ctx: Context, view: View, ageOf: AgeOf, seconds: number): void {
  const { pattern, word, hinted, outcome } = view;
  const scale = placeWidth(pattern.length) / WIDEST_PLACE;
  if (isWrapped(pattern.length)) {
    const rowEnd = placeAt(Math.ceil(pattern.length / 2) - 1, pattern.length);
    drawAt(ctx, rowEnd, () => chalk(ctx, WRAP_ARROW, FAINT, 2));
  }
  [...pattern].forEach((letter, place) => {
    drawAt(ctx, { ...placeAt(place, pattern.length), scale }, () => {
      // Besides their colours, a hinted letter has a wavy line and a missed one a dotted line.
      if (letter === HIDDEN && word) {
        chalk(ctx, DOTTED_LINE, PINK);
        return drawText(ctx, word[place]!, { x: 2, y: 2 }, { size: 40, colour: PINK });
      }
      if (letter === hinted) chalk(ctx, WAVY_LINE, BLUE);
      else chalk(ctx, place % 2 ? 'M-23 30q23 3 46 0' : 'M-23 31q23-3 46-1');
      if (letter === HIDDEN) return;
      const hop = outcome === 'won' ? Math.max(0, Math.sin(seconds * 7 - place * 0.7)) : 0;
      const colour = letter === hinted ? BLUE : outcome === 'won' ? YELLOW : WHITE;
      const at = { x: 2, y: 2 - 12 * hop, scale: easeOutBack(ageOf(letter) / POP_SECONDS) };
      drawAt(ctx, at, () => drawText(ctx, letter, ORIGIN, { size: 40, colour }));
    });
  });
}

export function drawMisses(
  ctx: Context,
  { wrong, lives }: Pick<View, 'wrong' | 'lives'>,
  ageOf: AgeOf,
): void {
  for (let index = 0; index < wrong.length + lives; index++) {
    const letter = wrong[index];
    const scale = letter ? easeOutBack(ageOf(letter) / POP_SECONDS) : 1;
    drawAt(ctx, { ...missAt(index), scale, angle: index % 2 ? 0.08 : -0.08 }, () => {
      if (!letter) return chalk(ctx, 'M0 11C-22-4-7-18 0-6C7-18 22-4 0 11', PINK, 3);
      chalk(ctx, 'M-15 14 15-14M-15-14 15 14', withAlpha(PINK, 0.45), 3);
      drawText(ctx, letter, { x: 1, y: 1 }, { size: 22, colour: WHITE });
    });
  }
}

/** The moves that the referee has yet to answer, each in a thought bubble. */
function drawPending(ctx: Context, { pending = [], pattern }: View): void {
  const y = placeAt(0, pattern.length).y - 38;
  const shown = pending.filter((action) => action !== QUIT).slice(0, MAX_BUBBLES);
  shown.forEach((action, index) => {
    drawAt(ctx, { x: MIDDLE + (index - (shown.length - 1) / 2) * 34, y }, () => {
      chalk(ctx, ring(0, 0, 14), FAINT, 2);
      const text = action === HINT ? '?' : String.fromCharCode(action);
      drawText(ctx, text, { x: 1, y: 1 }, { size: 14, colour: WHITE });
    });
  });
}

function drawSum(ctx: Context, view: View): void {
  const { points, secondsLeft, outcome, word } = view;
  if (outcome === 'won') {
    const score = withCommas(scoreOf(view));
    drawText(ctx, `${points} × ${secondsLeft} = ${score}`, SUM, { size: 24, colour: YELLOW });
  } else if (word) {
    drawText(ctx, 'Next time!', SUM, { size: 16, colour: WHITE });
  } else {
    drawText(ctx, `${points} points × ${secondsLeft} s`, SUM, { size: 16, colour: YELLOW });
  }
}

export function drawLetters(ctx: Context, view: View, ageOf: AgeOf, seconds: number): void {
  drawText(ctx, CATEGORY_NAMES[view.category], { x: 320, y: 50 }, { size: 18, colour: YELLOW });
  drawWord(ctx, view, ageOf, seconds);
  drawMisses(ctx, view, ageOf);
  drawPending(ctx, view);
  drawSum(ctx, view);
}
