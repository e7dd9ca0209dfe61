import { clamp, pulse, scatter } from '../../../kit/easing';
import { fillBox, fillGradient, withAlpha } from '../../../kit/shapes';
import type { Context, Point, Size } from '../../../kit/shapes';
import { drawText, setFont } from '../../../kit/text';
import { about } from '../about';
import { INK, WHITE } from '../draw/layout';
import { lookOf } from '../draw/meteors';
import { isOpen, type WordState } from '../rules/word-state';
import { MARGIN } from './layout';

const MOST_DISTANT = 9;
const SHIELD_GLOW_HEIGHT = 46;
const PROMPT = { size: 16, colour: WHITE, outline: INK };
const PROMPT_BELOW_CARD = 26;
const OUTCOME_COLOURS = {
  right: about.palette.accent,
  wrong: about.palette.glow,
  unreached: withAlpha(WHITE, 0.18),
};

/** The meteors that are yet to come, far off. One that comes again is a star. */
export function drawSwarm(ctx: Context, state: WordState, sky: Size, seconds: number): void {
  state.queue.slice(0, MOST_DISTANT).forEach((index, place) => {
    const { body } = lookOf(state.questions[index]!.comings > 0 ? 'fivefold' : null);
    // Steps of the golden ratio keep neighbours apart.
    const x = sky.width * (0.06 + 0.88 * ((index * 0.618 + 0.2) % 1));
    const y = 20 + 50 * scatter(index, 8) + 6 * pulse(seconds + index, 3);
    ctx.globalAlpha = 0.7 - 0.05 * place;
    body(ctx, x, y, index + 0.3 * seconds, 0.46 - 0.03 * place);
  });
  ctx.globalAlpha = 1;
}

/** It brightens while it holds a meteor back. */
export function drawShield(ctx: Context, sky: Size, y: number, strength: number): void {
  const { accent } = about.palette;
  const band = { x: 0, y, width: sky.width, height: SHIELD_GLOW_HEIGHT };
  fillGradient(ctx, band, [withAlpha(accent, 0.1 + 0.3 * strength), withAlpha(accent, 0)]);
  fillBox(ctx, { ...band, height: 2 }, withAlpha(accent, 0.45 + 0.55 * strength));
}

/** A light for each word of the list, along the foot of the field. */
export function drawProgress(ctx: Context, { questions }: WordState, sky: Size): void {
  const step = Math.min(28, (sky.width - 4 * MARGIN) / questions.length);
  const left = (sky.width - step * questions.length) / 2;
  const width = step > 6 ? step - 3 : step;
  questions.forEach(({ outcome }, index) => {
    // A missed word's light is lower too, for those who cannot tell the colours apart.
    const height = outcome === 'right' ? 10 : 4;
    const box = { x: left + index * step, y: sky.height - 9 - height, width, height };
    fillBox(ctx, box, OUTCOME_COLOURS[outcome]);
  });
}

function promptOf(state: WordState): string | undefined {
  const { end, shownAt, typed } = state.meteor;
  if (end) return;
  if (shownAt !== undefined) return 'Now type it';
  if (state.waiting && typed === 0) return isOpen(state) ? 'Type the word' : 'Type the answer';
}

/** Says what to do, to a pupil who has not begun or has just been shown the answer. */
export function drawPrompt(ctx: Context, state: WordState, sky: Size, foot: Point): void {
  const prompt = promptOf(state);
  if (!prompt) return;
  setFont(ctx, PROMPT.size);
  const maxWidth = Math.min(ctx.measureText(prompt).width, sky.width - 4 * MARGIN);
  const margin = maxWidth / 2 + 2 * MARGIN;
  const at = { x: clamp(foot.x, margin, sky.width - margin), y: foot.y + PROMPT_BELOW_CARD };
  drawText(ctx, prompt, at, { ...PROMPT, maxWidth });
}
