// Takes the words and clues from a table, as they were spelt. It knows nothing of any game.
import type { WordEntry } from '../engine/words';
import { cellsText } from './cells';
import { looksLikeTitle, namesClues, namesColumns, namesWords } from './headings';
import { readTable, type Table } from './table';

export interface Layout {
  /** The first row names the columns. */
  heading: boolean;
  /** The clues are in the first column, and the words in the second. */
  swap: boolean;
}

/** Up to three words in Latin or Cyrillic letters. */
const WORD_LIKE = /^(?=.*[\p{sc=Latin}\p{sc=Cyrillic}])[^ ?]+( [^ ?]+){0,2}$/u;

function startsWithHeading([first, second]: string[][]): boolean {
  if (!first || !second) return false;
  // In a list of languages, every row looks like a heading.
  if (first.slice(1).some(Boolean)) return namesColumns(first) && !namesColumns(second);
  return looksLikeTitle(first[0]!) || (!second[1] && namesWords(first[0]));
}

function startsWithClues(rows: string[][], heading: boolean): boolean {
  const [left, right] = heading ? rows[0]! : [];
  if (namesWords(left) !== namesWords(right)) return namesWords(right);
  const body = rows.slice(heading ? 1 : 0);
  const count = (word: number, clue: number): number =>
    body.filter((row) => WORD_LIKE.test(row[word] ?? '') && !WORD_LIKE.test(row[clue] ?? ''))
      .length;
  if (namesClues(left) && !namesClues(right)) return count(1, 0) >= count(0, 1);
  return count(1, 0) - count(0, 1) >= Math.max(1, body.length / 2);
}

/** The likely layout, but for what has been `chosen`. */
export function layoutOf({ rows }: Table, chosen: Partial<Layout> = {}): Layout {
  const heading = rows.length > 0 && (chosen.heading ?? startsWithHeading(rows));
  return { heading, swap: chosen.swap ?? startsWithClues(rows, heading) };
}

const bareWord = (cell: string): string =>
  cell
    .replace(/^\d+ /, '')
    .replace(/(?<!\.)\.$/, '')
    .replace(/^["“„'‘«»](.*)["”“'’«»]$/, '$1');

export function entriesOf({ rows }: Table, { heading, swap }: Layout): WordEntry[] {
  return rows.slice(heading ? 1 : 0).map(([left = '', right = '']) => {
    // What stands alone is a word with no clue, on whichever side it is.
    const [word, clue] = swap && right ? [right, left] : [left, right];
    return { word: bareWord(word), clue: clue || undefined };
  });
}

/** How many columns there are besides the words and the clues. */
export const unusedColumns = ({ rows }: Table): number =>
  rows.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) - 1), 0);

function lineOf({ word, clue }: WordEntry): string {
  if (!clue) return word;
  const typed = `${word} = ${clue}`;
  return readTable(typed).rows[0]?.[1] === clue ? typed : cellsText([[word, clue]]);
}

/** Text to edit, which reads as these entries if it is taken to have no heading and no swap. */
export const entriesText = (entries: WordEntry[]): string => entries.map(lineOf).join('\n');
