import type { RoundResults } from '../../src/lib/protocol/club-schemas';
import { RESULT_COLUMNS } from '../../src/lib/protocol/results-csv';
import type { WordReport } from '../../src/lib/protocol/word-schemas';
import { asText, csvText, timeCell, type Cell } from '../../src/lib/tables/csv';

export const csvHeaders = (name: string): Record<string, string> => ({
  'Content-Type': 'text/csv; charset=utf-8',
  'Content-Disposition': `attachment; filename="${name}.csv"`,
});

/** A row for each member and word. With the clues, the largest would not fit in a request's memory. */
export function wordsCsv({ words }: WordReport): string {
  const rows = words.flatMap((entry) => {
    const word = asText(entry.word);
    return (['right', 'wrong', 'unreached'] as const).flatMap((result) =>
      entry[result].map((name) => [asText(name), word, result]),
    );
  });
  return csvText(['name', 'word', 'result'], rows);
}

/** A row for each member and round. `rounds` are newest first, and are numbered from the oldest. */
export function resultsCsv(rounds: RoundResults[], origin: string): string {
  const rows = [...rounds].reverse().flatMap(({ game, opensAt, entries, others }, index) => {
    const round = [index + 1, game, timeCell(opensAt)];
    return [
      ...entries.map(({ name, finished, score, rank, points, run }): Cell[] => {
        return [asText(name), ...round, finished, score, rank, points, `${origin}/r/${run}`];
      }),
      ...others.map(({ name, finished }): Cell[] => {
        return [asText(name), ...round, finished, undefined, undefined, 0, undefined];
      }),
    ];
  });
  return csvText(RESULT_COLUMNS, rows);
}
