// When a referee's alarm should ring. Once a day's allowance is used up, no alarm can ring or be
// set until midnight UTC, so one that must not be lost is put just after midnight.
import { DAY_MS } from '../../src/lib/protocol/calendar';
import { awaitedUntil, expiresAt, type Run } from './run';

const FIRST_RETRY_MS = 10_000;
const LONGEST_RETRY_MS = 60 * 60 * 1000;
const AFTER_MIDNIGHT_MS = 60_000;
/** Referees are spread over this long by their run's id, so that they do not all ring at once. */
const SPREAD_MS = 30 * 60_000;
const D1_ALLOWANCE_USED = /daily.*limit/i;

function afterMidnight({ id }: Run, time: number): number {
  const offsetMs = AFTER_MIDNIGHT_MS + (parseInt(id.slice(0, 8), 16) % SPREAD_MS);
  return Math.ceil((time - offsetMs) / DAY_MS) * DAY_MS + offsetMs;
}

/** `failure` is why D1 has just refused the verdict, if it has. */
export function nextAlarm(run: Run, now: number, failure?: Error): number {
  const { verdict } = run;
  if (!verdict) return Math.min(afterMidnight(run, expiresAt(run)), awaitedUntil(run));
  if (verdict.recorded) return expiresAt(run);
  if (D1_ALLOWANCE_USED.test(String(failure?.cause))) return afterMidnight(run, now + 1);
  // A verdict that D1 lacks is retried after as long again as it has already waited.
  return now + Math.min(Math.max(now - verdict.finishedAt, FIRST_RETRY_MS), LONGEST_RETRY_MS);
}
