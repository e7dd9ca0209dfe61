// A list as a spreadsheet, which is read back with nothing guessed.
import Papa from 'papaparse';
import type { WordEntry } from '../engine/words';
import { asText, spreadsheetFile } from '../tables/csv';
import { namesClues, namesWords } from './headings';

const HEADING = /^\ufeff?([^\t"]+)\t([^\t"]+)$/;
const ROW = /^"[^\t]*"\t"[^\t]*"$/;

/** Whether a spreadsheet would run or convert it, but for any apostrophes in front. */
function needsGuard(cell: string): boolean {
  const bare = cell.replace(/^'+/, '');
  return asText(bare) !== bare;
}

const guarded = (cell: string): string => (needsGuard(cell) ? `'${cell}` : cell);

export const unguarded = (cell: string): string =>
  needsGuard(cell) ? cell.replace(/^'/, '') : cell;

export const listFile = (headings: [string, string], entries: WordEntry[]): Blob =>
  spreadsheetFile(
    headings,
    entries.map(({ word, clue = '' }) => [guarded(word), guarded(clue)]),
  );

/** The heading and the rows, if the text is laid out as `listFile` writes it. */
export function downloadedRows(text: string): string[][] | undefined {
  const [first = '', ...lines] = text.trimEnd().split(/\r?\n/);
  const [, words = '', clues = ''] = HEADING.exec(first) ?? [];
  if (!namesWords(words) || !namesClues(clues) || !lines.every((line) => ROW.test(line))) return;
  const { data } = Papa.parse<string[]>(lines.join('\n'), { delimiter: '\t', newline: '\n' });
  return [[words, clues], ...data];
}
