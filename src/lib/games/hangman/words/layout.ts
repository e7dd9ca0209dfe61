// Where things stand on the blackboard. Under a long clue on a phone it is much less tall than usual.
import type { Box, Point, Size } from '../../../kit/shapes';
import { FIELD } from '../draw/board';

const LEAST_HEIGHT = 290;
const MARGIN = 24;
const TRAY_HEIGHT = 53;
/** The swing, with its cat and meadow, and its hook's place in that box. */
const SWING = { width: 250, height: 305, hook: { x: 150, y: 50 } };
/** With less height the clock stands beside the lives, and not above them. */
const STACKED_HEIGHT = 230;
const CLUE_HEIGHT = 66;

const WIDEST_PLACE = 62;
/** A row's height, in places' widths. It leaves room for accents and tails. */
const ROW_PITCH = 1.45;
/** One more row must make the letters this much larger. */
const WORTH_A_ROW = 1.2;
const COLUMNS = { least: 7, most: 24 };
/** A longer word is split, or its letters would be too small for a phone. */
const LONGEST_UNSPLIT = 16;

const between = (least: number, value: number, most: number): number =>
  Math.min(most, Math.max(least, value));

export function fit({ width, height }: Size): Box {
  const fitting = Math.round((FIELD.width * height) / width) || FIELD.height;
  return { x: 0, y: 0, width: FIELD.width, height: between(LEAST_HEIGHT, fitting, FIELD.height) };
}

export interface Layout {
  swing: Point & { scale: number };
  clock: Point & { scale: number };
  /** The middle of the six lives. */
  lives: Point;
  clue: Box;
  word: Box;
}

export function layoutOf({ width, height }: Size, hasClue: boolean): Layout {
  const across = { x: MARGIN, width: width - 2 * MARGIN };
  const wordHeight = between(115, 0.36 * height, 170);
  const word = { ...across, y: height - TRAY_HEIGHT - wordHeight, height: wordHeight };
  const clueHeight = hasClue ? CLUE_HEIGHT : 0;
  const clue = { ...across, y: word.y - clueHeight, height: clueHeight };

  const room = clue.y - MARGIN;
  const middle = MARGIN + room / 2 - 3;
  const scale = Math.min(1, room / SWING.height);
  const swing = {
    x: MARGIN + 6 + SWING.hook.x * scale,
    y: middle + (SWING.hook.y - SWING.height / 2) * scale,
    scale,
  };
  if (room >= STACKED_HEIGHT) {
    const x = (MARGIN + SWING.width * scale + width) / 2;
    return {
      swing,
      clock: { x, y: middle - 50, scale: 1 },
      lives: { x, y: middle + 68 },
      clue,
      word,
    };
  }
  const clock = { x: width - MARGIN - 52, y: middle, scale: between(0.4, room / 130, 0.85) };
  return { swing, clock, lives: { x: width - MARGIN - 172, y: middle }, clue, word };
}

/** The places of each word. A space belongs to none, and a hyphen or a slash ends one. */
function wordsOf(characters: readonly string[]): number[][] {
  const words: number[][] = [[]];
  characters.forEach((character, place) => {
    if (character.trim()) words.at(-1)!.push(place);
    if (/[\s/–-]/.test(character)) words.push([]);
  });
  return words.filter((word) => word.length > 0);
}

/** A row has the places `from` to `to`, and `isSplit` if its last word goes on in the next. */
interface Row {
  from: number;
  to: number;
  isSplit: boolean;
}

function rowsOf(words: readonly number[][], columns: number): Row[] {
  const rows: Row[] = [];
  for (const word of words) {
    const pieces = word.length > LONGEST_UNSPLIT ? Math.ceil(word.length / columns) : 1;
    const length = Math.ceil(word.length / pieces);
    for (let at = 0; at < word.length; at += length) {
      const piece = word.slice(at, at + length);
      const [row, to, isSplit] = [rows.at(-1), piece.at(-1)!, at + length < word.length];
      if (row && !row.isSplit && to - row.from < columns) Object.assign(row, { to, isSplit });
      else rows.push({ from: piece[0]!, to, isSplit });
    }
  }
  return rows;
}

export interface Places {
  /** The middle of each character. A space at which a row ends has none. */
  points: (Point | undefined)[];
  /** Of the usual size. */
  scale: number;
  /** The last place of each row that ends inside a word. */
  splits: number[];
}

/** Breaks an answer into the rows that give it the largest letters. */
export function placesOf(characters: readonly string[], box: Box): Places {
  const words = wordsOf(characters);
  let best = { rows: [] as Row[], pitch: 0 };
  for (let columns = COLUMNS.most; columns >= COLUMNS.least; columns--) {
    const rows = rowsOf(words, columns);
    const widest = Math.max(...rows.map(({ from, to, isSplit }) => to - from + (isSplit ? 2 : 1)));
    const pitch = Math.min(WIDEST_PLACE, box.width / widest, box.height / rows.length / ROW_PITCH);
    if (pitch > best.pitch * (rows.length > best.rows.length ? WORTH_A_ROW : 1))
      best = { rows, pitch };
  }
  const { rows, pitch } = best;
  const points = characters.map((_, place) => {
    const line = rows.findIndex(({ from, to }) => from <= place && place <= to);
    if (line < 0) return undefined;
    const { from, to } = rows[line]!;
    return {
      x: box.x + box.width / 2 + (place - (from + to) / 2) * pitch,
      y: box.y + box.height / 2 + (line - (rows.length - 1) / 2) * pitch * ROW_PITCH,
    };
  });
  const splits = rows.filter(({ isSplit }) => isSplit).map(({ to }) => to);
  return { points, scale: pitch / WIDEST_PLACE, splits };
}
