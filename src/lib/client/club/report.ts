// Brings a host's report up to date with the news that has come since it was read.
import type { RoundResults } from '../../protocol/club-schemas';
import { resultsByMember, type MemberResult } from './race';

/** By member. A count of finished runs only rises, so it tells which of the two is the later. */
export function latestCells(read: RoundResults, heard?: RoundResults): Map<string, MemberResult> {
  const cells = resultsByMember(read);
  for (const cell of resultsByMember(heard).values()) {
    const { finished = 0, slow, struck, unsolved } = cells.get(cell.id) ?? {};
    if (cell.finished > finished) cells.set(cell.id, { ...cell, slow, struck, unsolved });
  }
  return cells;
}
