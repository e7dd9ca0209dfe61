import { closeReasonOf, type CloseReason } from '../../client/club/race';
import type { Round } from '../../protocol/club-schemas';

const TEXTS: Record<CloseReason, string> = {
  host: 'You cannot play this round: the host has ended it.',
  all_finished: 'You cannot play this round: it ended early, when all who were here had finished.',
  time: 'You cannot play this round: its time is up.',
};

/** For a member who comes to a round after its close. */
export const closedText = (round: Round): string => TEXTS[closeReasonOf(round)];
