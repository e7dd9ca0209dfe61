import type { RoundResults } from '../../src/lib/protocol/club-schemas';
import { RESULT_COLUMNS } from '../../src/lib/protocol/results-csv';
import { asText, csvText, timeCell, type Cell } from '../../src/lib/tables/csv';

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
