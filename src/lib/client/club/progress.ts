// What a page shows where it shows no place: how far the class has come, and the member themself.
import type { Round } from '../../protocol/club-schemas';

export interface ClassProgress {
  /** Right words that a replay has checked. */
  checked: number;
  /** Right words of those who are still playing, as their own pages report them. */
  provisional: number;
  /** Every word of the round, for each who takes part. */
  total: number;
}

/** In a calm round a score is a count of right words. A page can claim no more than there are. */
export function classProgressOf(
  { wordCount = 0 }: Round,
  rows: { score: number; playing?: boolean }[],
): ClassProgress {
  const progress = { checked: 0, provisional: 0, total: wordCount * rows.length };
  for (const { score, playing } of rows) {
    progress[playing ? 'provisional' : 'checked'] += Math.min(score, wordCount);
  }
  return progress;
}

/** Scores of two rounds can be compared only if these are the same. */
const termsOf = (round: Round): string => {
  const { game, options, attempts, seconds, words, wordCount, calm, missedIn } = round;
  return JSON.stringify([game, options, attempts, seconds, words, wordCount, calm, missedIn]);
};

/** The latest round before this one that was set on the same terms, and that the member played. */
export function lastTimeOf(
  round: Round,
  newestFirst: Round[],
  hasPlayed: (id: string) => boolean,
): Round | undefined {
  return newestFirst.find(
    (other) =>
      Date.parse(other.opensAt) < Date.parse(round.opensAt) &&
      !other.cancelled &&
      termsOf(other) === termsOf(round) &&
      hasPlayed(other.id),
  );
}
