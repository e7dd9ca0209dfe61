import type { RunRequest } from '../../client/run/request';
import type { Period } from '../../protocol/schemas';

export type BoardName = Period | 'challengers';

/** All that the play page shows differently for each kind of run. */
export interface ModeView {
  /** The board beside the game. */
  board: BoardName;
  /** Follows a rank, as in "ranked number 3 in the daily". */
  onBoard: string;
  /** The headline for the first place, for the rest of the top five, and for any other new best. */
  awards: { first?: string; top?: string; best?: string };
  shareLabel: string;
  /** Whether its replay can be watched at once. */
  watchable: boolean;
  /** Whether a contest's setup can be played again. */
  retry?: boolean;
}

const RANKED: ModeView = {
  board: 'all',
  onBoard: '',
  awards: { first: 'New record!', top: 'Top 5!', best: 'Personal best!' },
  shareLabel: 'Share',
  watchable: true,
};

export const MODES: Record<RunRequest['mode'], ModeView> = {
  ranked: RANKED,
  practice: RANKED,
  daily: {
    board: 'daily',
    onBoard: ' in the daily',
    awards: { first: 'You lead the daily!', top: 'Top 5!' },
    shareLabel: 'Share',
    watchable: false,
  },
  challenge: {
    board: 'challengers',
    onBoard: " on this link's table",
    awards: {},
    shareLabel: 'Send back',
    watchable: true,
    retry: true,
  },
};
