// Reads a list as a table, however it was typed, copied or saved.
import { readCells, type Cells } from './cells';
import { downloadedRows } from './download';
import { looksLikeTitle, namesColumns } from './headings';
import { unmarkerFor, withoutMarker } from './markers';
import { tidy } from './tidy';
import { BETWEEN_WORDS, EQUALS, rowsOfLine } from './typed-lines';

export interface Table {
  /** What stood above the table, or ''. */
  title: string;
  /** None is empty. They may differ in length. */
  rows: string[][];
  /** It was downloaded from a club, so its first row is a heading and its cells are exact. */
  isDownload?: true;
}

const MAX_TITLE_ROWS = 5;

const filled = (row: string[]): string[] => row.filter(Boolean);
const isFilled = (row: string[]): boolean => row.some(Boolean);

/** Most are single words, and not in Chinese, in which only clues are written. */
function looksLikeWords(cells: string[]): boolean {
  const others = cells.filter((cell) => / |\p{sc=Han}/u.test(withoutMarker(cell.trim())));
  return 3 * others.length <= cells.length;
}

function isColumns(rows: string[][]): boolean {
  return 2 * rows.filter((row) => filled(row).length > 1).length >= rows.filter(isFilled).length;
}

/** Whether a list of one line has several words, rather than a word and its clue. */
function isLineOfWords(rest: string[], separator: string, isTyped: boolean): boolean {
  if (separator === '\t') return rest.length !== 1 && rest.every((cell) => /^\p{L}+$/u.test(cell));
  if (rest.length !== 1 || (isTyped && rest[0]!.split(' ').length <= 2)) return true;
  return looksLikeWords(rest[0]!.split(BETWEEN_WORDS));
}

/** Whether commas or the like stand between one word and the next, and not between columns. */
function partsWords(lines: string[][], separator: string, isTyped: boolean): boolean {
  const rows = lines.map((line) => filled(line.map(tidy))).filter(isFilled);
  const [first = '', ...rest] = rows[0] ?? [];
  if (!withoutMarker(first) || /^\d+$/.test(first)) return false;
  if (rows.length === 1) return isLineOfWords(rest, separator, isTyped);
  return (
    isTyped &&
    !namesColumns([first, ...rest]) &&
    lines.some((line) => line.length > 2) &&
    looksLikeWords(rows.flat())
  );
}

/** Rows of clean cells. What is still to be read as a typed line is alone in its row. */
function tidyRows({ rows, separator }: Cells): string[][] {
  // A person puts a space after a comma, and a spreadsheet does not.
  const parted = rows.filter((row) => row[1]?.trim());
  const isTyped =
    /[,;]/.test(separator) && parted.length > 0 && parted.every((row) => row[1]![0] === ' ');
  if (partsWords(rows, separator, isTyped)) return rows.flat().map((cell) => [tidy(cell)]);
  const hasHeading = rows.slice(0, MAX_TITLE_ROWS + 1).some(namesColumns);
  return rows.flatMap(([first = '', ...rest]) => {
    if (separator !== '\t' && EQUALS.test(first)) return [[tidy([first, ...rest].join(separator))]];
    const isOneClue = isTyped && !hasHeading && !/^\d+$/.test(first);
    const cells = [first, ...(isOneClue ? [rest.join(separator)] : rest)].map(tidy);
    // A word processor puts a tab after a bullet.
    if (cells[0] && (cells[0] === 'o' || !withoutMarker(cells[0]))) cells.shift();
    const arePairs = isFilled(cells) && filled(cells).every((cell) => EQUALS.test(cell));
    return arePairs ? filled(cells).map((cell) => [cell]) : [cells];
  });
}

/** How many rows stand above the table. A first word that only lacks its clue is not one of them. */
function titleLength(rows: string[][]): number {
  const top = rows.slice(0, MAX_TITLE_ROWS + 1);
  const isLone = (row: string[]): boolean => filled(row).length < 2 && !EQUALS.test(row.join());
  const heading = top.findIndex(namesColumns);
  const above = top.slice(0, Math.max(heading, 0));
  if (heading >= 0 && above.every(isLone)) return heading;
  if (heading > 0 && !isFilled(above.at(-1)!) && above.slice(0, -1).every(isFilled)) return heading;
  const first = top.findIndex((row) => !isLone(row));
  if (first < 0 || !isColumns(rows.slice(first))) return 0;
  const lone = top.slice(0, first).flatMap(filled);
  const isSetApart = first > 0 && !isFilled(top[first - 1]!);
  return lone.every((cell) => looksLikeTitle(cell) || (isSetApart && / /.test(cell))) ? first : 0;
}

/** Drops the columns that are empty, and a first one that numbers the rows. */
function usedColumns(rows: string[][]): string[][] {
  const used = new Set(rows.flatMap((row) => row.flatMap((cell, at) => (cell ? [at] : []))));
  const first = [...used].reduce((least, at) => Math.min(least, at), Infinity);
  const numbers = rows.map((row) => row[first] ?? '');
  if (rows.length > 1 && !/^\d+$/.test(numbers[0]!)) numbers.shift();
  // Beside one other column, numbers may be the clues: 20, twenty.
  const counts = used.size > 2 || (used.size === 2 && Number(numbers[0]) <= 1);
  if (counts && numbers.some(Boolean) && numbers.every((cell) => /^\d*$/.test(cell))) {
    used.delete(first);
  }
  const kept = rows.map((row) => row.filter((_, at) => used.has(at)));
  // People type as many tabs as it takes to line their clues up.
  const areTwo = kept.every((row) => row[0] && filled(row).length <= 2);
  return areTwo ? kept.map(filled) : kept;
}

const unquoted = (cell: string): string => cell.replace(/^["“„'‘«»]([^"“”„«»]*)["”“'’«»]$/, '$1');

/** The full stop of `cat, dog, hen.` ends the list. Those of `z. B.` or a sentence are spelling. */
function withoutLastStop(rows: string[][]): string[][] {
  const [last = '', clue] = rows.at(-1) ?? [];
  const others = rows.slice(0, -1);
  if (clue || others.length === 0 || others.some(([word = '']) => /[.?!]$/.test(word))) return rows;
  return [...others, [last.replace(/^([^.]+)\.$/, '$1')]];
}

export function readTable(text: string): Table {
  const downloaded = downloadedRows(text);
  if (downloaded) return { title: '', rows: downloaded, isDownload: true };
  const lines = tidyRows(readCells(text));
  const above = titleLength(lines);
  const body = usedColumns(lines.slice(above).filter(isFilled));
  const firsts = body.map(([first = '']) => first);
  const unmark = unmarkerFor(firsts);
  const onePerLine = 2 * firsts.filter((line) => BETWEEN_WORDS.test(line)).length < body.length;
  const rows = body
    .flatMap(([first = '', ...rest]) =>
      isFilled(rest) ? [[unmark(first), ...rest]] : rowsOfLine(first, unmark, onePerLine),
    )
    .filter(isFilled)
    .map(([first = '', ...rest]) => [unquoted(first), ...rest]);
  return { title: lines.slice(0, above).flatMap(filled).join(' '), rows: withoutLastStop(rows) };
}
