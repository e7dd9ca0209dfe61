import { unzipSync, zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/universal';

export interface Sheet {
  name: string;
  rows: string[][];
}

/** A zip's dates run from 1980 to 2099, and a device's clock may say otherwise. */
const ANY_ZIP_DATE = '2000-01-01';

const cellText = (cell: unknown): string =>
  cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '');

/** Rejects if the bytes are not an Excel workbook. */
export async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  // The library would inflate a large sheet in a worker made from a blob, which the page's content
  // security policy forbids, and would wait for it for ever.
  const inflated = zipSync(unzipSync(bytes), { level: 0, mtime: ANY_ZIP_DATE });
  const sheets = await readExcelFile(new Blob([inflated as Uint8Array<ArrayBuffer>]));
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((row) => row.map(cellText)),
  }));
}
