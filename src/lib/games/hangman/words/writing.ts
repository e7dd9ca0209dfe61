// The teacher's own words are written in the device's font, which has every accent and script.
import { spell } from '../../../engine/spelling';
import { easeOutBack } from '../../../kit/easing';
import { drawAt, type Box, type Context } from '../../../kit/shapes';
import { chalk } from '../draw/chalk';
import { DOTTED_LINE, POP_SECONDS, WAVY_LINE, type AgeOf } from '../draw/letters';
import { BLUE, FAINT, PINK, WHITE, YELLOW } from '../draw/palette';
import { HIDDEN } from '../rules/state';
import type { Places } from './layout';
import type { Shown } from './shown';

const LETTER_SIZE = 64;
const WIDEST_LETTER = 58;
const SPLIT_ARROW = 'M38 0q30 30 0 56m2-16-2 16 16 1';
const CLUE_SIZE = 20;
const CLUE_LINES = 3;

function setWritingFont(ctx: Context, size: number, baseline: CanvasTextBaseline): void {
  ctx.font = `600 ${size}px system-ui, sans-serif`;
  ctx.textAlign = 'center';
  ctx.textBaseline = baseline;
}

export function drawAnswer(
  ctx: Context,
  { pattern, word, right, hinted, outcome }: Shown,
  { points, scale, splits }: Places,
  ageOf: AgeOf,
  seconds: number,
): void {
  const answer = spell(word ?? pattern);
  setWritingFont(ctx, LETTER_SIZE, 'alphabetic');
  const write = (text: string, colour: string): void => {
    ctx.fillStyle = colour;
    ctx.fillText(text, 0, 18, WIDEST_LETTER);
  };

  spell(pattern).forEach(({ text, keys }, place) => {
    const point = points[place];
    if (!point) return;
    drawAt(ctx, { ...point, scale }, () => {
      if (splits.includes(place)) chalk(ctx, SPLIT_ARROW, FAINT);
      const found = [...keys].find((key) => right.includes(key));
      if (!found && text !== HIDDEN) return write(text, outcome === 'won' ? YELLOW : WHITE);
      // Besides their colours, a hinted letter has a wavy line and a missed one a dotted line.
      const isMissed = !found && !!word;
      drawAt(ctx, { x: 0, y: 8 }, () => {
        if (isMissed) chalk(ctx, DOTTED_LINE, PINK, 5);
        else if (found === hinted) chalk(ctx, WAVY_LINE, BLUE, 5);
        else chalk(ctx, place % 2 ? 'M-23 30q23 3 46 0' : 'M-23 31q23-3 46-1', WHITE, 5);
      });
      if (isMissed) write(answer[place]!.text, PINK);
      if (!found) return;
      const hop = outcome === 'won' ? Math.max(0, Math.sin(seconds * 7 - place * 0.7)) : 0;
      const colour = found === hinted ? BLUE : outcome === 'won' ? YELLOW : WHITE;
      const at = { x: 0, y: -8 * hop, scale: easeOutBack(ageOf(found) / POP_SECONDS) };
      drawAt(ctx, at, () => write(text, colour));
    });
  });
}

/** Lines of about one length. They end at spaces, unless the script has none. */
function linesOf(text: string, count: number): string[] {
  const pieces = text.match(/\S{1,20}\s+|\S{1,20}$|./gu) ?? [];
  const lines = Array.from({ length: count }, () => '');
  let written = 0;
  for (const piece of pieces) {
    lines[Math.floor((count * (written + piece.length / 2)) / text.length)] += piece;
    written += piece.length;
  }
  return lines.filter((line) => line).map((line) => line.trim());
}

export function drawClue(ctx: Context, clue: string, box: Box): void {
  setWritingFont(ctx, CLUE_SIZE, 'middle');
  ctx.fillStyle = BLUE;
  const lines = linesOf(
    clue,
    Math.min(CLUE_LINES, Math.ceil(ctx.measureText(clue).width / box.width) || 1),
  );
  lines.forEach((line, index) => {
    const y = box.y + box.height * (0.5 + (index - (lines.length - 1) / 2) / CLUE_LINES);
    ctx.fillText(line, box.x + box.width / 2, y, box.width);
  });
}
