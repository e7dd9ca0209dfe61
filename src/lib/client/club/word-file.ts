// Turns a file into text for the list's reader. Its libraries are large, and are fetched only here.
import { cellsText } from '../../word-lists/cells';

export interface WordFile {
  text: string;
  /** The sheet that was read, if the workbook has others with something in them. */
  sheet?: string;
}

/**
 * What spreadsheets and editors write for the arcade's languages, from jschardet's names to
 * `TextDecoder`'s. Left to choose among all that it knows, it gets a short list wrong.
 */
const ENCODINGS: Record<string, string> = {
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'windows-1252': 'windows-1252',
  'windows-1251': 'windows-1251',
  gb18030: 'gb18030',
  macroman: 'macintosh',
};
/** jschardet calls both byte orders `utf-16` when a mark says which it is. */
const BIG_ENDIAN_MARK = 0xfe;
/** An export may begin with a sheet that only says where it came from. */
const MAX_COVER_ROWS = 2;

async function readWorkbook(bytes: Uint8Array): Promise<WordFile | undefined> {
  const { readSheets } = await import('./workbook');
  const sheets = await readSheets(bytes).catch(() => undefined);
  if (!sheets) return undefined;
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const list = filled.find(({ rows }) => rows.length > MAX_COVER_ROWS) ?? filled[0];
  return { text: cellsText(list?.rows ?? []), sheet: filled[1] && list?.name };
}

async function readText(bytes: Uint8Array): Promise<WordFile | undefined> {
  const { detect } = await import('jschardet');
  const name = detect(bytes, { detectEncodings: Object.keys(ENCODINGS) }).encoding?.toLowerCase();
  if (!name) return undefined;
  const label = name === 'utf-16' && bytes[0] === BIG_ENDIAN_MARK ? 'utf-16be' : ENCODINGS[name];
  return { text: new TextDecoder(label).decode(bytes) };
}

/** Resolves to undefined if it is neither text nor a workbook. Rejects if a library cannot be fetched. */
export async function readWordFile(file: File): Promise<WordFile | undefined> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return (/\.xls[xm]$/i.test(file.name) ? readWorkbook : readText)(bytes);
}
