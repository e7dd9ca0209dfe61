import { isContest, type RunRequest } from '../../client/run/request';
import { MODES } from './modes';

/** Whether F2 can start another run like this one. A daily and a round have one attempt. */
export const canRestart = (request: RunRequest): boolean =>
  !isContest(request) || !!MODES[request.mode].retry;
