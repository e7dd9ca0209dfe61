import type { Member, RoundResults } from '../../src/lib/protocol/club-schemas';

/**
 * Whether a live round has nobody left to wait for among the members who are `here`. A host who has
 * not begun is only watching. Unless a finisher is here, `here` says nothing of the players.
 */
export function haveAllFinished(round: RoundResults, here: Member[]): boolean {
  const runs = new Map([...round.entries, ...round.others].map((row) => [row.id, row]));
  const players = here.filter(({ id, host }) => !host || runs.get(id)?.begun);
  return (
    players.length > 0 && players.every(({ id }) => (runs.get(id)?.finished ?? 0) >= round.attempts)
  );
}
