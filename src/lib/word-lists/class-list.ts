// Reads the names in a class list, however it was typed or copied.
import { MAX_MEMBER_NAME_GRAPHEMES, MAX_MEMBERS } from '../protocol/club-limits';
import { cleanText, foldName } from '../protocol/names';
import { readCells } from './cells';
import { tidy } from './tidy';

const labels = (words: string): RegExp => new RegExp(`^(?:${words})$`, 'iu');

// What people call the columns, in the arcade's languages, without spaces and signs.
const FIRST_NAME = labels('(first|given|fore)names?|first|(vor|ruf)namen?|име|名');
const SURNAME = labels('(last|family|sur)names?|last|(nach|familien|zu)namen?|презиме|姓氏?');
const WHOLE_NAME = labels(
  [
    '(full|pupils?|students?|schüler)?name[ns]?|pupils?|students?|schüler(in|innen)?|klassenliste',
    'name(und)?vorname|vor(name)?undnachname|имеипрезиме|презимеииме|имиња|учени(к|ци)',
    '(学生)?(姓名|名字|名单)|学生',
  ].join('|'),
);
/** Such as `Klasse 5b` or `Pupils:`. */
const TITLE = /^(?:class|grade|year|form|klasse|kurs|одделение|клас) .*\d|[:：班]$/iu;
const MAX_TITLE_ROWS = 5;
/** Far more than a name keeps. */
const MAX_CELL_LENGTH = 200;

/** Such as `1.`, `(12)` or a bullet. A letter with a full stop is an initial. */
const MARKER = /^(?:[(#]?\d+(?:[ .):、\-–]+|(?=\p{sc=Han}))|[-–—*•·■-◿\p{Co}] ?)/u;
/** A number, a date, a class such as 5b, an address or a sex. */
const DETAIL =
  /^\P{L}*$|^\d|^\p{L}\d+$|@|^(?:[mwfdмж男女]|male|female|männlich|weiblich|машки|женски)$/iu;
const COMMA = / ?[,，、] ?/;

const columnOf = (row: string[], label: RegExp): number =>
  row.findIndex((cell) => label.test(cell.replace(/[^\p{L}\d]/gu, '')));

/** The columns that a heading says hold the name, in the order in which it is written. */
function namedColumns(row: string[]): number[] {
  const [first, last, whole] = [FIRST_NAME, SURNAME, WHOLE_NAME].map((label) =>
    columnOf(row, label),
  ) as [number, number, number];
  // Beside a first name, "Name" is the surname, and the other way round.
  const columns = new Set([first < 0 ? whole : first, last < 0 ? whole : last]);
  const ordered = [...columns].filter((at) => at >= 0);
  return row[last]?.startsWith('姓') ? ordered.reverse() : ordered;
}

/** The columns that mostly hold names. */
function likelyColumns(rows: string[][]): number[] {
  const width = Math.min(MAX_MEMBERS, Math.max(0, ...rows.map((row) => row.length)));
  return [...Array(width).keys()].filter((at) => {
    const cells = rows.flatMap((row) => row[at] || []);
    return 2 * cells.filter((cell) => DETAIL.test(cell)).length < cells.length;
  });
}

const joined = (parts: string[]): string =>
  parts.join(parts.every((part) => /^\p{sc=Han}+$/u.test(part)) ? '' : ' ');

/** `Müller, Anna` is one pupil, and `Anna, Ben, Cem` are three. */
function namesIn(text: string): string[] {
  const parts = text.split(COMMA).filter(Boolean);
  if (parts.length !== 2 || text.includes('、')) return parts;
  return [joined(/\p{sc=Han}/u.test(text) ? parts : parts.reverse())];
}

function readNames(text: string): string[] {
  const { rows: read, separator } = readCells(text);
  const rows = read
    .map((row) => row.map((cell) => tidy(cell.slice(0, MAX_CELL_LENGTH)).replace(MARKER, '')))
    .filter((row) => row.some(Boolean));
  const heading = rows.slice(0, MAX_TITLE_ROWS + 1).findIndex((row) => namedColumns(row).length);
  const [title = '', second] = rows[0]?.filter(Boolean) ?? [];
  const body = rows.slice(heading >= 0 ? heading + 1 : Number(!second && TITLE.test(title)));
  const named = namedColumns(rows[heading] ?? []);
  const hasColumns = (rows[heading]?.length ?? 0) > 1;
  const columns = hasColumns ? named : likelyColumns(body);
  // A person puts a space after a comma, and a spreadsheet does not.
  const isTyped = !hasColumns && separator === ',' && read.some((row) => row[1]?.[0] === ' ');
  return body.flatMap((row) => {
    const cells = columns.flatMap((at) => row[at] || []);
    if (body.length === 1 && cells.length > 2) return cells;
    // Without this, a typed line below a sheet's rows would be lost with their numbers.
    if (row.length === 1) return DETAIL.test(row[0]!) ? [] : namesIn(row[0]!);
    return namesIn(isTyped ? cells.join() : joined(cells.slice(0, 2)));
  });
}

/**
 * The names as the club would have them. The second pupil with a name gets a 2 after it.
 * It stops at one more than a club can hold.
 */
export function readClassList(text: string): string[] {
  const listed = readNames(text)
    .slice(0, MAX_MEMBERS + 1)
    .map((name) => cleanText(name, MAX_MEMBER_NAME_GRAPHEMES))
    .filter(Boolean);
  const taken = new Set(listed.map(foldName));
  const seen = new Set<string>();
  return listed.map((name) => {
    if (!seen.has(foldName(name))) return (seen.add(foldName(name)), name);
    const stem = cleanText(name, MAX_MEMBER_NAME_GRAPHEMES - ` ${MAX_MEMBERS}`.length);
    let number = 2;
    while (taken.has(foldName(`${stem} ${number}`))) number++;
    taken.add(foldName(`${stem} ${number}`));
    return `${stem} ${number}`;
  });
}
