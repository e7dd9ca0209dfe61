import { dailyDayOf, type Run } from '../../client/run/run';
import type { UploadStatus } from '../../client/server/chunk-uploader';
import { dayOf } from '../../protocol/calendar';
import { BOARD_SIZE } from '../../protocol/limits';
import type { UnrankedReason, Verdict } from '../../protocol/schemas';
import { errorText } from '../layout/error-text';
import { MODES } from '../play/modes';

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

function judged({ status, reason, rank }: Verdict, run: Run): VerdictMessage {
  if (reason) return { text: UNRANKED[reason] };
  if (status === 'held')
    return { text: 'Checked by replay. It joins the board once it has been looked at.' };
  if (status === 'hidden') return { text: 'Checked by replay, but not shown on the board.' };
  if (rank === undefined) return { text: 'Checked by replay. Your best still stands.' };
  const { onBoard, awards } = MODES[run.request.mode];
  const day = dailyDayOf(run);
  const board = day && day < dayOf(Date.now()) ? " in that day's daily" : onBoard;
  const text = `Checked by replay and ranked${rank ? ` number ${rank}` : ''}${board}.`;
  if (rank === 1) return { award: awards.first, text };
  return { award: rank && rank <= BOARD_SIZE ? awards.top : awards.best, text };
}

export function verdictMessage(upload: UploadStatus, run: Run): VerdictMessage {
  switch (upload.state) {
    case 'judged':
      return judged(upload.verdict, run);
    case 'sending':
      return { text: 'The referee is checking your run…' };
    case 'unreachable':
      return {
        text: 'No connection. Your run is kept here, and goes out as soon as there is one.',
      };
    case 'refused': {
      const fate = run.kind === 'local' ? 'counts as practice' : 'could not be scored';
      return { text: `This run ${fate}. ${errorText(upload.code)}` };
    }
    case 'practice':
      return { text: 'A practice run. It stays on this device.' };
  }
}
