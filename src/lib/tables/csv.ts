// Writes rows as CSV, for a program or for a person.

export type Cell = string | number | undefined;

const BYTE_ORDER_MARK = '\ufeff';
/** A spreadsheet would run a cell that starts so, even in quotes. */
const FORMULA = /^[=+\-@＝＋－＠]/;
/** It would turn 007 into 7, 1e3 into 1000, and 5/3 into a day in May. */
const NUMBER = /^[$€(.,]?\d[\d\s.,:/%)€-]*(e[+-]?\d+|[ap]m)?$/i;
const MONTH =
  'jan(uary?)?|feb(ruary?)?|mar(ch)?|märz?|apr(il)?|ma[iy]|ju[nl][eiy]?|aug(ust)?|sep(t|tember)?|o[ck]t(ober)?|nov(ember)?|de[cz](ember)?|март|април|мај|ју[нл]и|август';
/** The second Jan of a class is "Jan 2". */
const DATE = new RegExp(`^((${MONTH})[ ./-]*\\d+|\\d+[ ./-]*(${MONTH}))$`, 'i');
const BOOLEAN = /^(true|false|wahr|falsch)$/i;

/** For a cell that somebody typed, so that a spreadsheet neither runs nor converts it. */
export const asText = (typed: string): string =>
  [FORMULA, NUMBER, DATE, BOOLEAN].some((shape) => shape.test(typed)) ? `'${typed}` : typed;

/** An ISO time, in the form that a spreadsheet takes for a date. It stays in UTC. */
export const timeCell = (time: string): string => time.slice(0, 19).replace('T', ' ');

const cellText = (cell: Cell): string =>
  typeof cell === 'string' ? `"${cell.replaceAll('"', '""')}"` : String(cell ?? '');

/** The headings are the arcade's own words, and hold no separator or quote. */
export function csvText(headings: readonly string[], rows: Cell[][], separator = ','): string {
  const lines = [headings, ...rows.map((row) => row.map(cellText))];
  return BYTE_ORDER_MARK + lines.map((cells) => `${cells.join(separator)}\r\n`).join('');
}

/**
 * A file that a double click opens in columns. Excel splits UTF-8 at the separator of the
 * computer's region, which a page cannot know, and a `sep=` line makes it ignore the byte order
 * mark. It splits UTF-16 at tabs in every region.
 */
export function spreadsheetFile(headings: readonly string[], rows: Cell[][]): Blob {
  const text = csvText(headings, rows, '\t');
  const bytes = new DataView(new ArrayBuffer(2 * text.length));
  for (let at = 0; at < text.length; at++) bytes.setUint16(2 * at, text.charCodeAt(at), true);
  return new Blob([bytes], { type: 'text/csv;charset=utf-16le' });
}
