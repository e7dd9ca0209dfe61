// The card that a meteor carries: its clue, and a place for each character of the answer. It is set
// in the system's fonts, which have every script and leave room for accents.
import { spell } from '../../../engine/spelling';
import { fillBox, withAlpha, type Context, type Point, type Size } from '../../../kit/shapes';
import { about } from '../about';
import { INK, WHITE } from '../draw/layout';

const PADDING = 12;
const LEADING = 1.25;
const CLUE_SIZES = [34, 28, 24, 21];
const ANSWER_SIZES = [36, 30, 25];
/** A cell's width, as a share of the font's size. */
const CELL = 0.66;
/** A text takes the largest size at which it has no more lines than this. */
const FEW_LINES = 2;
/** A word with the spaces after it, or one character of a script that is written without spaces. */
const PIECE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]\p{P}*\s*|[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+\s*/gu;
const CHARACTER = /\P{M}\p{M}*/gu;
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;

const clueFont = (size: number): string => `600 ${size}px system-ui, sans-serif`;
const answerFont = (size: number): string =>
  `700 ${size}px ui-monospace, Menlo, Consolas, monospace`;

interface Block {
  size: number;
  lines: string[];
  width: number;
}

export interface Card extends Size {
  clue: Block;
  answer: Block;
  /** Where the answer's characters stand, from the card's upper middle, and the hits that fill each. */
  cells: (Point & { text: string; from: number; to: number })[];
}

export interface CardLook {
  typed: number;
  /** What stands for the characters not yet typed: themselves, a blank each, or only the next blank. */
  rest: 'letters' | 'blanks' | 'cursor';
  edge: string;
}

/** Breaks a text between words, and a word only if it is wider than a line. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const pieces = (text.match(PIECE) ?? []).flatMap((piece) =>
    fits(piece.trimEnd()) ? [piece] : piece.match(CHARACTER)!,
  );
  const lines: string[] = [];
  for (const piece of pieces) {
    const longer = lines.at(-1) + piece;
    if (lines.length > 0 && fits(longer.trimEnd())) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

function setBlock(
  text: string,
  sizes: number[],
  room: number,
  measure: (line: string, size: number) => number,
): Block {
  const blocks = sizes.map((size) => {
    const lines = wrap(text, (line) => measure(line, size) <= room);
    return { size, lines, width: Math.max(0, ...lines.map((line) => measure(line, size))) };
  });
  const keepsWords = ({ size }: Block): boolean =>
    (text.match(PIECE) ?? []).every((piece) => measure(piece.trim(), size) <= room);
  return (
    blocks.find((block) => block.lines.length <= FEW_LINES && keepsWords(block)) ?? blocks.at(-1)!
  );
}

const heightOf = ({ size, lines }: Block): number => lines.length * size * LEADING;

export function layOutCard(ctx: Context, clueText: string, word: string, widest: number): Card {
  const room = widest - 2 * PADDING;
  const clue = setBlock(clueText, CLUE_SIZES, room, (line, size) => {
    ctx.font = clueFont(size);
    return ctx.measureText(line).width;
  });
  const answer = setBlock(
    word,
    ANSWER_SIZES,
    room,
    (line, size) => spell(line).length * size * CELL,
  );
  const glyphs = spell(word).filter(({ text }) => text.trim());
  const cells: Card['cells'] = [];
  answer.lines.forEach((line, row) => {
    const y = PADDING + heightOf(clue) + (row + 0.5) * answer.size * LEADING;
    spell(line).forEach(({ text }, column, { length }) => {
      if (!text.trim()) return;
      const from = cells.at(-1)?.to ?? 0;
      const x = (column - (length - 1) / 2) * answer.size * CELL;
      cells.push({ text, x, y, from, to: from + (glyphs[cells.length]?.keys.length ?? 0) });
    });
  });
  return {
    clue,
    answer,
    cells,
    width: Math.max(clue.width, answer.width, answer.size) + 2 * PADDING,
    height: heightOf(clue) + heightOf(answer) + 2 * PADDING,
  };
}

/** `at` is the middle of the card's lower edge. */
export function drawCard(ctx: Context, card: Card, at: Point, look: CardLook): void {
  const { width, height, clue } = card;
  ctx.save();
  ctx.translate(at.x, at.y - height);
  fillBox(ctx, { x: -width / 2, y: 0, width, height }, withAlpha(INK, 0.92), 12);
  ctx.strokeStyle = look.edge;
  ctx.lineWidth = 3;
  ctx.stroke();
  ctx.textAlign = 'center';
  ctx.textBaseline = 'middle';
  drawAnswer(ctx, card, look);
  ctx.font = clueFont(clue.size);
  ctx.fillStyle = WHITE;
  ctx.direction = RIGHT_TO_LEFT.test(clue.lines[0] ?? '') ? 'rtl' : 'ltr';
  clue.lines.forEach((line, row) =>
    ctx.fillText(line, 0, PADDING + (row + 0.5) * clue.size * LEADING),
  );
  ctx.restore();
}

function drawAnswer(ctx: Context, { answer, cells }: Card, { typed, rest }: CardLook): void {
  const width = answer.size * CELL;
  ctx.font = answerFont(answer.size);
  for (const { text, x, y, from, to } of cells) {
    const isDone = to <= typed;
    const isNext = !isDone && from <= typed;
    if (!isDone && !isNext && rest === 'cursor') return;
    if (isNext || (!isDone && from < to && rest === 'blanks')) {
      const blank = { x: x - width / 2 + 2, y: y + answer.size * 0.5, width: width - 4, height: 3 };
      fillBox(ctx, blank, isNext ? about.palette.accent : withAlpha(WHITE, 0.45));
    }
    // Half of ß or œ shows it, so that its first key is seen to hit.
    const isHit = isDone || from < typed;
    if (!isHit && from < to && rest !== 'letters') continue;
    ctx.fillStyle = isHit ? about.palette.accent : rest === 'letters' ? about.palette.glow : WHITE;
    ctx.fillText(text, x, y, width);
  }
}
