// What a host's page asks for when it sets a round, and the defaults that it offers.
import { DAY_MS } from '../../protocol/calendar';
import { LIVE_SECONDS } from '../../protocol/club-limits';
import type { NewRound, Round } from '../../protocol/club-schemas';

export const TIME_LIMITS = [30, 60, 120, 180, 300, 600, 900, LIVE_SECONDS.most];
export const USUAL_SECONDS = 120;
export const HOMEWORK_MS = 7 * DAY_MS;
/** Enough for a slow speller. A round ends early once all have finished. */
const SECONDS_PER_WORD = 30;

/** A calm round has no time to choose, and gets the longest. */
export function secondsForWords(count: number, calm = false): number {
  const needed = calm ? Infinity : Math.max(USUAL_SECONDS, count * SECONDS_PER_WORD);
  return TIME_LIMITS.find((limit) => limit >= needed) ?? LIVE_SECONDS.most;
}

/** Another live round like this one. */
export function sameAgain(round: Round): NewRound {
  const { game, options, seconds, attempts, list, words, calm, missedIn } = round;
  return { game, options, seconds, attempts: list ? undefined : attempts, words, calm, missedIn };
}

/** A live round of the `count` words that were missed in this one. */
export const missedLive = ({ id, game, calm }: Round, count: number): NewRound => ({
  ...{ game, calm, missedIn: id },
  seconds: secondsForWords(count, calm),
});

export const missedAsHomework = ({ id, game, calm }: Round, now: number): NewRound => ({
  ...{ game, calm, missedIn: id },
  closesAt: new Date(now + HOMEWORK_MS).toISOString(),
});

/** In this device's time zone, as a `datetime-local` field has it. */
export function inputTime(time: number): string {
  const local = time - new Date(time).getTimezoneOffset() * 60_000;
  return new Date(local).toISOString().replace(/:\d\d\.\d+Z$/, '');
}
