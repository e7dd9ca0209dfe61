import type { RunRequest } from '../../client/run/request';
import type { BoardName } from '../boards/choice';

/** What the play page does differently for each kind of run. */
export interface ModeView {
  /** The board beside the game. */
  board: BoardName;
  /** Whether its replay can be watched at once. */
  watchable: boolean;
  /** Whether a contest's setup can be played again. */
  retry?: boolean;
}

const RANKED: ModeView = { board: 'all', watchable: true };

export const MODES: Record<RunRequest['mode'], ModeView> = {
  ranked: RANKED,
  practice: RANKED,
  daily: { board: 'daily', watchable: false },
  challenge: { board: 'challengers', watchable: true, retry: true },
  round: { board: 'all', watchable: false },
};
