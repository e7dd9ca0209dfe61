import type { UploadStatus } from '../../client/server/chunk-uploader';
import { BOARD_SIZE } from '../../protocol/limits';
import type { UnrankedReason, Verdict } from '../../protocol/schemas';
import type { ModeView } from './modes';

/** What the game-over screen says of a run. */
export interface VerdictMessage {
  /** There when the run earned something. */
  award?: string;
  text: string;
}

// A slow device or a bad line can cause these, so none of them accuses.
const UNRANKED: Record<UnrankedReason, string> = {
  no_score: 'Verified. A run with no score stays off the board.',
  off_pace: 'Verified, but not ranked: the game ran slower than real time on this device.',
  closed: 'Verified, but not ranked: this daily challenge had closed.',
};

function judged({ status, reason, rank }: Verdict, { onBoard, awards }: ModeView): VerdictMessage {
  if (reason) return { text: UNRANKED[reason] };
  if (status === 'held')
    return { text: 'Verified. It joins the board once it has been looked at.' };
  if (status === 'hidden') return { text: 'Verified, but not shown on the board.' };
  if (rank === undefined) return { text: 'Verified. Your best still stands.' };
  const text = `Verified and ranked${rank ? ` number ${rank}` : ''}${onBoard}.`;
  if (rank === 1) return { award: awards.first, text };
  return { award: rank && rank <= BOARD_SIZE ? awards.top : awards.best, text };
}

export function verdictMessage(upload: UploadStatus, mode: ModeView): VerdictMessage {
  switch (upload.state) {
    case 'judged':
      return judged(upload.verdict, mode);
    case 'sending':
      return { text: 'The referee is checking your run…' };
    case 'unreachable':
      return {
        text: 'No connection. Your run is kept here, and goes out as soon as there is one.',
      };
    case 'refused':
      return { text: `This run counts as practice. ${upload.message}` };
    case 'practice':
      return { text: 'A practice run. It stays on this device.' };
  }
}
