import { findGame } from '../../games/catalog';
import { aboutRun, scoreText } from '../../kit/about';
import { dateText } from '../../languages/dates';
import { numberText } from '../../languages/numbers';
import { plural } from '../../languages/plural';
import type { Round } from '../../protocol/club-schemas';

export const titleOf = ({ game }: Pick<Round, 'game'>): string =>
  findGame(game)?.about.title ?? game;

/** Tells a live round from homework, where both are listed. */
export const headingOf = (round: Round): string =>
  round.seconds ? `${titleOf(round)}: live round` : `${titleOf(round)}: homework`;

/** What decides how a round's scores are written. */
export type Scoring = Pick<Round, 'game' | 'wordCount' | 'calm'>;

export function scoreIn({ game, wordCount }: Scoring, score: number): string {
  const about = findGame(game)?.about;
  return about ? scoreText(aboutRun(about, !!wordCount), score) : numberText(score);
}

/** A score of 0 is not worth a line of its own, and in some games is no score. */
export const ownScoreText = (round: Scoring, score: number): string =>
  score > 0 ? `Your score: ${scoreIn(round, score)}` : 'You took part.';

export function finishedText(rows: { playing: boolean }[]): string {
  const finished = rows.filter(({ playing }) => !playing).length;
  return `Finished: ${finished} of ${rows.length}`;
}

export const durationText = (seconds: number): string =>
  seconds % 60 === 0
    ? plural(seconds / 60, ['# minute', '# minutes'])
    : plural(seconds, ['# second', '# seconds']);

/** Such as 1:05. */
export function clockText(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export const momentText = (time: string): string =>
  dateText(time, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });

/** A daily's day is a UTC one. */
export const dayText = (day: string): string =>
  dateText(day, { weekday: 'short', day: 'numeric', month: 'short', timeZone: 'UTC' });

export const monthText = (month: string): string =>
  dateText(month, { month: 'long', year: 'numeric', timeZone: 'UTC' });

/** Such as “2 minutes · Best of 3”. Empty parts are left out. */
export const detailsText = (...parts: unknown[]): string => parts.filter(Boolean).join(' · ');

/** What sets a round apart from a plain run of its game. */
export function termsText(round: Round): string {
  const { options, attempts, list, seconds, words, wordCount, missedIn, calm } = round;
  const { level, drill, category } = (options ?? {}) as Record<string, string | number | undefined>;
  const count = wordCount ?? (list ? attempts : 0);
  return detailsText(
    words,
    count > 0 &&
      (missedIn
        ? plural(count, ['# missed word', '# missed words'])
        : plural(count, ['# word', '# words'])),
    !count && category === 'club' && "One word of the club's",
    calm ? 'Calm' : seconds && durationText(seconds),
    level && `From level ${level}`,
    drill && 'Timed drill',
    !list && attempts > 1 && `Best of ${attempts}`,
  );
}
