// A host's report, with what the club's page has heard since it was read laid over it.
import type { RoundResults } from '../../protocol/club-schemas';

/** How one member stands in one round. With no run that counts, they have no score. */
export type ReportCell = RoundResults['others'][number] & { score?: number };

const cellsOf = ({ entries, others }: RoundResults): ReportCell[] => [...entries, ...others];

/** By member. A count of finished runs only rises, so it tells which of the two is the later. */
export function latestCells(read: RoundResults, heard?: RoundResults): Map<string, ReportCell> {
  const cells = new Map(cellsOf(read).map((cell) => [cell.id, cell]));
  for (const cell of heard ? cellsOf(heard) : []) {
    const { finished = 0, slow, struck, unsolved } = cells.get(cell.id) ?? {};
    if (cell.finished > finished) cells.set(cell.id, { ...cell, slow, struck, unsolved });
  }
  return cells;
}
