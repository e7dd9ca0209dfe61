// Reads a teacher's list of words, however it was typed or copied.
import { readWord } from '../../src/lib/games/hangman/rules/read-word';
import { LONGEST_CLUE } from '../../src/lib/games/hangman/rules/setup';
import { MAX_WORDS } from '../../src/lib/protocol/club-limits';
import type { SkipReason, WordList } from '../../src/lib/protocol/club-schemas';

export interface ClubWord {
  word: string;
  clue?: string;
}

/** A first line by which some CSV files tell Excel their separator. */
const SEPARATOR_HINT = /^\ufeff?sep=.\r?\n/i;
const CELL_BREAK = /[\n\r\t;；\u2028\u2029]/;
const COMMA = /[,，、]/;
const EQUALS = /[=＝]/;
/** Such as `1.`, `12)`, `(3)`, `4 -`, `b)` or a bullet. A bare number is a spreadsheet's column. */
const NUMBERING = /^(?:[(#]?\d+(?:\s*[.):\-–]+|\s|$)|\(?\p{L}[.)]\s|[-–—*•·])\s*/u;
const QUOTES = /^["“„']|["”“']$/g;
/** Enough to recognise what was skipped. */
const SHOWN_LENGTH = 60;

const tidy = (text: string): string =>
  text
    .replace(/[\p{Cf}\p{Cc}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim();

/** A comma parts words. After a `=` it belongs to the clue, unless another `word =` follows it. */
function itemsIn(cell: string): string[] {
  const items: string[] = [];
  let inClue = false;
  for (const piece of cell.split(COMMA)) {
    if (EQUALS.test(piece) || !inClue) items.push(piece);
    else if (piece.trim()) items[items.length - 1] += `,${piece}`;
    inClue ||= EQUALS.test(piece);
  }
  return items;
}

/** A spreadsheet puts quotes round a cell that has a comma, and doubles those inside it. */
function unquoted(item: string): string {
  return /^".*"$/.test(item) ? item.slice(1, -1).replaceAll('""', '"') : item;
}

export function readWordList(text: string): { words: ClubWord[]; skipped: WordList['skipped'] } {
  const words = new Map<string, ClubWord>();
  const skipped: WordList['skipped'] = [];

  function add(typed: string, clue: string): SkipReason | undefined {
    const read = readWord(typed);
    if ('problem' in read) return read.problem;
    if ([...clue].length > LONGEST_CLUE) return 'clue_too_long';
    if (words.has(read.word)) return 'duplicate';
    if (words.size === MAX_WORDS) return 'too_many';
    words.set(read.word, { word: read.word, clue: clue || undefined });
  }

  for (const item of text.replace(SEPARATOR_HINT, '').split(CELL_BREAK).flatMap(itemsIn)) {
    const [first, ...rest] = unquoted(tidy(item)).split(EQUALS);
    const typed = first!.trim().replace(NUMBERING, '').replace(QUOTES, '').replace(/\.$/, '');
    const clue = rest.join('=').trim();
    if (!typed && !clue) continue;
    const reason = add(typed, clue);
    if (reason)
      skipped.push({ text: [...(typed || clue)].slice(0, SHOWN_LENGTH).join(''), reason });
  }
  return { words: [...words.values()], skipped };
}

export function wordListOf(words: ClubWord[], skipped: WordList['skipped'] = []): WordList {
  const clues = Object.fromEntries(words.flatMap(({ word, clue }) => (clue ? [[word, clue]] : [])));
  return { words: words.map(({ word }) => word), clues, skipped };
}
