// A club's word may be shown only to those who have played it, and to hosts.
import type { Member, Round, RoundResults } from '../../protocol/club-schemas';

export const usesClubWords = ({ options, wordCount }: Round): boolean =>
  !!wordCount ||
  String((options as { category?: unknown } | undefined)?.category)
    .trim()
    .toLowerCase() === 'club';

/** Whether none of the round's words is news to any of `members`, or still being guessed by one. */
export function allKnowWords(results: RoundResults, members: Member[]): boolean {
  const rows = new Map([...results.entries, ...results.others].map((row) => [row.id, row]));
  return members.every(({ id, host }) => {
    const { begun = 0, finished = 0 } = rows.get(id) ?? {};
    return finished >= (host ? begun : results.list ? results.attempts : 1);
  });
}
