import type { Outcome } from '../../../client/club/word-sheet';

export const OUTCOME_NAMES: Record<Outcome, string> = {
  right: 'Answered right',
  wrong: 'Answered wrong',
  unreached: 'Not reached',
};

export const shareText = (count: number, of: number): string => `${count} of ${of}`;
