// Takes the words and clues from a table, as they were spelt. It knows nothing of any game.
import type { WordEntry } from '../engine/words';
import { unguarded } from './download';
import { namesClues, namesColumns, namesList, namesWords } from './headings';
import { readWord } from './read-word';
import type { Table } from './table';

export interface Layout {
  /** The first row names the columns. */
  heading: boolean;
  /** The clues are in the first column, and the words in the second. */
  swap: boolean;
}

/** So many rows are enough to tell which column has the answers. */
const SAMPLE_ROWS = 50;
/** A definition has this many words or more. A translation is about as long as its phrase. */
const DEFINITION = { words: 4, timesItsAnswer: 2.5 };

function startsWithHeading([first, second]: string[][]): boolean {
  if (!first || !second) return false;
  // In a list of languages, every row looks like a heading.
  if (first.slice(1).some(Boolean)) return namesColumns(first) && !namesColumns(second);
  return namesList(first[0]!) || (!second[1] && namesWords(first[0]));
}

const canBeAnswer = (cell: string): boolean => /\p{L}/u.test(cell) && 'word' in readWord(cell);

/** Whether `answer` is the likelier of a row's two cells to be its answer. */
function answers(answer = '', clue = ''): boolean {
  if (!canBeAnswer(answer)) return false;
  const least = Math.max(DEFINITION.words, DEFINITION.timesItsAnswer * answer.split(' ').length);
  return !canBeAnswer(clue) || clue.split(' ').length >= least;
}

function startsWithClues(rows: string[][], heading: boolean): boolean {
  const [left, right] = heading ? rows[0]! : [];
  if (namesWords(left) !== namesWords(right)) return namesWords(right);
  const body = rows.slice(heading ? 1 : 0, SAMPLE_ROWS);
  const count = (word: number, clue: number): number =>
    body.filter((row) => answers(row[word], row[clue])).length;
  if (namesClues(left) && !namesClues(right)) return count(1, 0) >= count(0, 1);
  return count(1, 0) - count(0, 1) >= Math.max(1, body.length / 2);
}

/** The likely layout, but for what has been `chosen`. */
export function layoutOf({ rows, isDownload }: Table, chosen: Partial<Layout> = {}): Layout {
  const heading = rows.length > 0 && (chosen.heading ?? isDownload ?? startsWithHeading(rows));
  return { heading, swap: chosen.swap ?? startsWithClues(rows, heading) };
}

export function entriesOf({ rows }: Table, { heading, swap }: Layout): WordEntry[] {
  return rows.slice(heading ? 1 : 0).map(([left = '', right = '']) => {
    // What stands alone is a word with no clue, on whichever side it is.
    const [word, clue] = swap && right ? [right, left] : [left, right];
    return { word: unguarded(word), clue: unguarded(clue) || undefined };
  });
}

/** How many columns there are besides the words and the clues. */
export const unusedColumns = ({ rows }: Table): number =>
  rows.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) - 1), 0);
