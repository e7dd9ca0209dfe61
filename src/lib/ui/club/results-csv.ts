import Papa from 'papaparse';
import { RESULT_COLUMNS, type ResultColumn } from '../../protocol/results-csv';
import { spreadsheetFile, type Cell } from '../../tables/csv';
import { titleOf } from './texts';

const HEADINGS: Record<ResultColumn, string> = {
  name: 'Name',
  round: 'Round',
  game: 'Game',
  opened_utc: 'Opened (UTC)',
  runs: 'Runs',
  score: 'Score',
  rank: 'Rank',
  points: 'Points',
  link: 'Link',
};

/** Turns the API's `results.csv`, which is for programs, into a file for a person. */
export function resultsCsv(fromApi: string): Blob {
  const { data } = Papa.parse<Record<ResultColumn, Cell | null>>(fromApi, {
    header: true,
    delimiter: ',',
    skipEmptyLines: true,
    dynamicTyping: (column) => column !== 'name',
  });
  const rows = data.map((row) => {
    const shown = { ...row, game: titleOf({ game: String(row.game) }) };
    return RESULT_COLUMNS.map((column) => shown[column] ?? undefined);
  });
  return spreadsheetFile(
    RESULT_COLUMNS.map((column) => HEADINGS[column]),
    rows,
  );
}
