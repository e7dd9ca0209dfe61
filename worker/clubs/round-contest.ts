// What a club's round is as a contest. It is the entry `round` of `KINDS` in contests.ts.
import { reportOn } from '../../src/lib/engine/mistakes';
import type { Replay } from '../../src/lib/engine/rules';
import { hasWords } from '../../src/lib/engine/words';
import { modeFor } from '../../src/lib/games/rulebook';
import {
  END_ALLOWANCE_MS,
  RESULT_GRACE_MS,
  START_ALLOWANCE_MS,
} from '../../src/lib/protocol/club-limits';
import type { NewRun } from '../../src/lib/protocol/schemas';
import { ApiError } from '../api-error';
import { requireGame, rulesOf, type Deal } from '../games';
import { roundRunId } from '../random';
import { saveReport, saveWordReport } from '../store/club-results';
import { tallyRound } from '../store/club-scores';
import { isFinished } from '../store/dailies';
import { moveClose } from '../store/round-times';
import { beginEntry, readRoundFor } from '../store/rounds';
import type { RoundId } from '../store/runs';

export async function enterRound(
  db: D1Database,
  game: string,
  playerId: string,
  request: NewRun,
): Promise<Deal & { id: string; contest: RoundId }> {
  if (!request.round || request.options) {
    throw new ApiError('invalid_options', 'A run in a round takes the id of that, and no options.');
  }
  const round = await readRoundFor(db, request.round, playerId);
  if (!round) throw new ApiError('not_found', 'No round has this id.');
  const { club, member, version, seconds, opensAt, finished } = round;
  if (!member) throw new ApiError('forbidden', "This round is for its club's members.");
  if (round.game !== game) {
    throw new ApiError('invalid_options', `That round is of ${round.game}, not ${game}.`);
  }
  const now = Date.now();
  if (round.cancelled) throw new ApiError('closed', 'This round was cancelled.');
  if (now < Date.parse(opensAt)) throw new ApiError('not_open', `This round opens at ${opensAt}.`);
  const noneLeft = new ApiError('already_played', 'You have no attempt left in this round.');
  // A round that has ended early because of this very member has not run out of time.
  const closesAt = seconds ? Date.parse(opensAt) + seconds * 1000 : Date.parse(round.closesAt);
  if (finished >= round.attempts && now < closesAt) throw noneLeft;
  const begunAt = finished > 0 ? round.begunAt : undefined;
  const planned = { club, closesAt, seconds, begunAt, settlesAt: closesAt + RESULT_GRACE_MS };
  const schedule = round.endedAt ? endedSchedule(planned, Date.parse(round.endedAt)) : planned;
  // Whoever began in time may use all their own time, unless a host has ended the round.
  const mayGoOn = round.openRun || (begunAt && !round.endedAt);
  if (now >= (mayGoOn ? lastPlayAt(schedule) : Date.parse(round.closesAt))) {
    throw new ApiError('closed', `This round closed at ${round.closesAt}.`);
  }

  // Asking again gives the same id until that run has ended, so it is resumed and not dealt anew.
  // Pupils with cards may share a key. The club's id is secret, so nobody can work out their runs'.
  const owner = round.hasCard ? `${club}/${member}` : playerId;
  const id = round.openRun ?? (await roundRunId(owner, round.id, finished));
  if (await isFinished(db, id)) throw noneLeft;
  const setup = await beginEntry(db, round, id, now);
  if (!setup) throw new ApiError('closed', 'This round was cancelled, or you have left its club.');
  return { id, contest: { mode: 'round', round: round.id, member, schedule }, version, setup };
}

export type Schedule = NonNullable<RoundId['schedule']>;

/** A round's times once a host has ended it. */
export function endedSchedule(schedule: Schedule, endedAt: number): Schedule {
  const settlesAt = Math.min(schedule.settlesAt, endedAt + RESULT_GRACE_MS);
  return { ...schedule, endedAt, settlesAt };
}

/** An open round's times once a host has given it another date. */
export function movedSchedule(schedule: Schedule, closesAt: number): Schedule {
  return { ...schedule, closesAt, settlesAt: closesAt + RESULT_GRACE_MS, endedAt: undefined };
}

/** A live round's runs may go on past its close, since in a crowd some are dealt late. A member's runs share one time. */
function lastPlayAt({
  closesAt,
  seconds,
  begunAt = Infinity,
  endedAt = Infinity,
}: Schedule): number {
  const timeUp = seconds
    ? Math.min(closesAt + START_ALLOWANCE_MS, begunAt + seconds * 1000)
    : closesAt;
  return Math.min(timeUp, endedAt + END_ALLOWANCE_MS);
}

/** When its runs are ended for their players, and after how much play. */
export function playLimitOf({ schedule }: RoundId): { until: number; ms: number } | undefined {
  return schedule && { until: lastPlayAt(schedule), ms: (schedule.seconds ?? Infinity) * 1000 };
}

/** With a `replay` the run has just ended, and the round may end with it. */
export function tallyRoundRun(
  db: D1Database,
  { round, member }: RoundId,
  run: string,
  replay?: Replay,
): D1PreparedStatement[] {
  const statements = tallyRound(db, round, member);
  if (!replay) return statements;
  const mode = modeFor(requireGame(replay.game), replay.setup);
  if (mode.mistakes || mode.wordReporter) {
    const save = hasWords(replay.setup) ? saveWordReport : saveReport;
    statements.push(save(db, run, reportOn(rulesOf(replay), mode, replay)));
  }
  return [...statements, moveClose(db, round, Date.now())];
}
