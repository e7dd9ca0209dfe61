// Splits text into rows of cells, as the spreadsheet or flashcard program that wrote it meant them.
import { decodeHTML } from 'entities/decode';
import Papa from 'papaparse';
import { withoutMarker } from './markers';
import { ENDING, PAIR_SIGN } from './typed-lines';

export interface Cells {
  rows: string[][];
  separator: string;
}

/** If two of these part as many rows, the earlier one wins: it is the rarer inside a cell. */
const SEPARATORS = ['\t', '|', ';', '；', ',', '，'];
/** Excel's `sep=;`, and Anki's lines such as `#separator:tab` and `#tags column:3`. */
const SETTINGS =
  /^(?:"?sep=."?\n|#(?:separator|html|tags|columns|deck|notetype|\w+ column):.*\n)*/i;
/** A line under a heading, or the fence that a chat puts round a table. */
const RULE = /^(?:```\w*|[-|:=_ ]{3,})(?:\n|$)/gm;
/** As a chat writes it. */
const BOLD = /\*\*([^*\n]+)\*\*/g;
const NAMED_SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);

/** A line with no columns: a word, perhaps with its clue after an equals sign. */
const isTyped = ([first = '', second]: string[]): boolean =>
  / = /.test(first) || (second === undefined && /^\p{L}+$/u.test(first));

/** Not so in `cat = small, furry`, `go, went = gehen` or `der Hund, -e`. */
function hasColumns(row: string[], separator: string): boolean {
  const [first = '', second] = row;
  if (second === undefined || separator === '\t') return second !== undefined;
  const isInPhrase = separator === ',' && second.startsWith(' ');
  if (isInPhrase && ENDING.test(second)) return false;
  return !PAIR_SIGN.test(withoutMarker(isInPhrase ? row.join() : first));
}

function parse(text: string, delimiter: string): string[][] {
  const options = { delimiter, newline: '\n' } as const;
  const { data, errors } = Papa.parse<string[]>(text, options);
  // Quotes that do not pair up were typed, and must not swallow the lines after them.
  return errors.length > 0 ? Papa.parse<string[]>(text, { ...options, fastMode: true }).data : data;
}

/**
 * The one that parts most rows, or else a tab. Papa's own guess gives up if one word has no clue,
 * and takes the commas in `cat = small, furry` for columns.
 */
function likelySeparator(text: string): string {
  let best = { separator: '\t', share: 0.5 };
  for (const separator of SEPARATORS.filter((each) => text.includes(each))) {
    const rows = parse(text, separator).filter((row) => row.join('').trim());
    const parted = rows.filter((row) => hasColumns(row, separator));
    // A sheet's rows may be pasted below typed lines, which must not outvote them.
    const isSheet = parted.length > 1 && parted.every(([, second]) => !second!.startsWith(' '));
    const voters = isSheet ? rows.filter((row) => !isTyped(row)) : rows;
    const share = parted.length / voters.length;
    if (share > best.share) best = { separator, share };
  }
  return best.separator;
}

const withoutHtml = (cell: string): string =>
  decodeHTML(
    cell.replace(/<\/?(?:br|div|p|li)\b[^<>]*>/gi, ' ').replace(/<[^<>]*>|\[sound:[^[\]]*]/g, ''),
  );

export function readCells(typed: string): Cells {
  const whole = typed.replace(/^\ufeff/, '').replace(/\r\n?|[\u2028\u2029]/g, '\n');
  const settings = SETTINGS.exec(whole)![0];
  const body = whole.slice(settings.length).replace(RULE, '').replace(BOLD, '$1');
  // Papa takes a quote for one only straight after the separator.
  const text = body.startsWith('"') ? body.replace(/(?<!")"([,;]) +"(?!")/g, '"$1"') : body;
  const named = /^(?:"?sep=(.)|#separator:(\w+))/im.exec(settings);
  const separator =
    named?.[1] ?? NAMED_SEPARATORS.get(named?.[2]?.toLowerCase() ?? '') ?? likelySeparator(text);
  const notWords = new Set(settings.match(/(?<= column:)\d+/gi)?.map((column) => +column - 1));
  const isHtml = /^#html:true/im.test(settings);
  const rows = parse(text, separator).map((row) =>
    row.filter((_, at) => !notWords.has(at)).map((cell) => (isHtml ? withoutHtml(cell) : cell)),
  );
  return { rows, separator };
}

/** Text that `readCells` reads as these rows. */
export const cellsText = (rows: string[][]): string =>
  Papa.unparse(rows, { delimiter: '\t', newline: '\n' });
