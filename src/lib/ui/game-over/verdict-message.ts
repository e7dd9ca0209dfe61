import { dailyDayOf, type Run } from '../../client/run/run';
import type { UploadStatus } from '../../client/server/chunk-uploader';
import { findGame } from '../../games/catalog';
import { scoreText } from '../../kit/about';
import { plural } from '../../languages/plural';
import { dayOf } from '../../protocol/calendar';
import type { ErrorCode } from '../../protocol/errors';
import { BOARD_SIZE } from '../../protocol/limits';
import type { UnrankedReason, Verdict } from '../../protocol/schemas';
import { errorText } from '../layout/error-text';

/** What a player is told of their run. */
export interface VerdictMessage {
  /** There when the run earned something. */
  award?: string;
  text: string;
}

// A slow device or a bad line can cause these, so none of them accuses.
const UNRANKED: Record<UnrankedReason, string> = {
  no_score: 'Checked by replay. A run with no score stays off the board.',
  off_pace: 'Checked by replay, but not ranked: the game ran slower than real time on this device.',
  repeat: 'Checked by replay, but not ranked: only your first try at this word counts.',
  closed: 'Checked by replay, but not ranked: this daily had closed.',
};

/** `best` is false for a sealed run that takes its player's row from a higher one. */
function onAllTimeBoard(rank: number | null, best = true): VerdictMessage {
  const own = best ? 'Personal best!' : 'Your best sealed run!';
  if (!rank) return { award: own, text: 'Checked by replay and ranked.' };
  const award = rank === 1 ? 'New record!' : rank <= BOARD_SIZE ? 'Top 5!' : own;
  return { award, text: `Checked by replay and ranked number ${rank}.` };
}

function inDaily(rank: number | null, day: string): VerdictMessage {
  if (!rank) return { text: 'Checked by replay and ranked.' };
  return {
    award: rank === 1 ? 'You lead the daily!' : rank <= BOARD_SIZE ? 'Top 5!' : undefined,
    text:
      day < dayOf(Date.now())
        ? `Checked by replay and ranked number ${rank} in that day's daily.`
        : `Checked by replay and ranked number ${rank} in the daily.`,
  };
}

/** When a round settles, a referee that has heard no input forgets its run. */
function refusedInRound(code: ErrorCode): string {
  if (code === 'not_found') return 'This run arrived too late to count in the round.';
  return ['What was played here does not count in the round.', errorText(code)].join(' ');
}

/** A person's best run can be held, so this says what to do and hints at nothing. */
function whileHeld(neededScore: number | undefined, game: string): string {
  const about = findGame(game)?.about;
  if (!about || neededScore === undefined)
    return 'Checked by replay. It joins the board once it has been looked at.';
  return `Checked by replay. This run stands out, so it needs a second one before it joins the board: rank with ${scoreText(about, neededScore)} or better, at full speed.`;
}

function withLetThrough(message: VerdictMessage, { letThrough }: Verdict): VerdictMessage {
  if (!letThrough) return message;
  const news = plural(letThrough, [
    'Thanks to this run, # earlier run that was waiting is now ranked.',
    'Thanks to this run, # earlier runs that were waiting are now ranked.',
  ]);
  return { ...message, text: [message.text, news].join(' ') };
}

function judged(
  { status, reason, rank, best, score, neededScore }: Verdict,
  run: Run,
): VerdictMessage {
  // A challenge's table speaks for itself, and lists a score of 0 too.
  const inRound = run.request.mode === 'round';
  const onTable = inRound || run.request.mode === 'challenge';
  if (inRound && reason !== 'closed' && score !== run.score) {
    return {
      text: 'The end of this run arrived too late. The round counts the part that came in time.',
    };
  }
  if (onTable && (status === 'ranked' || reason === 'no_score'))
    return { text: 'Checked by replay.' };
  if (inRound && reason === 'closed')
    return { text: 'Checked by replay, but it arrived too late to count in the round.' };
  if (reason) return { text: UNRANKED[reason] };
  if (status === 'held') return { text: whileHeld(neededScore, run.game) };
  if (status === 'hidden') return { text: 'Checked by replay, but not shown on the board.' };
  if (best) {
    return {
      award: 'Personal best!',
      text: 'Checked by replay. Sealed runs come first, so the board keeps your other run.',
    };
  }
  if (rank === undefined) return { text: 'Checked by replay. Your best still stands.' };
  const day = dailyDayOf(run);
  return day ? inDaily(rank, day) : onAllTimeBoard(rank, best);
}

export function verdictMessage(upload: UploadStatus, run: Run): VerdictMessage {
  switch (upload.state) {
    case 'judged':
      return withLetThrough(judged(upload.verdict, run), upload.verdict);
    case 'sending':
      return { text: 'The referee is checking your run…' };
    case 'unreachable':
      return {
        text: 'No connection. Your run is kept here, and goes out as soon as there is one.',
      };
    case 'refused': {
      if (run.request.mode === 'round') return { text: refusedInRound(upload.code) };
      const fate =
        run.kind === 'local' ? 'This run counts as practice.' : 'This run could not be scored.';
      return { text: [fate, errorText(upload.code)].join(' ') };
    }
    case 'practice':
      return { text: 'A practice run. It stays on this device.' };
  }
}
