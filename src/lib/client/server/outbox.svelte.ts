// Holds every run's uploader. They outlive the page that played the run, so leaving drops no score.
import { challengeOf, type RunRequest } from '../run/request';
import type { Run } from '../run/run';
import { forgetRun, savedRuns } from '../run/saved';
import { route, send } from './api';
import { ChunkUploader, type Uploader, type UploadStatus } from './chunk-uploader';
import { MoveUploader } from './move-uploader';
import { invalidateResources } from './resource.svelte';

const uploaders: Record<string, Uploader> = {};
const statuses: Record<string, UploadStatus> = $state({});
/** Runs that ended on an earlier visit, whose verdict the player has not been shown. */
let unseenRuns: Run[] = [];

export function uploadStatusOf(run: Run): UploadStatus {
  return statuses[run.id] ?? { state: run.refereed ? 'sending' : 'practice' };
}

function createUploader(run: Run, report: (status: UploadStatus) => void): Uploader {
  const owner = { key: run.playerKey, params: { id: run.id } };
  return run.kind === 'remote'
    ? new MoveUploader(
        run,
        (body, timeoutMs) => send(route('POST /runs/{id}/moves', { ...owner, body }), timeoutMs),
        report,
      )
    : new ChunkUploader(
        run,
        (body, timeoutMs) => send(route('POST /runs/{id}/inputs', { ...owner, body }), timeoutMs),
        report,
      );
}

export function startUploader(run: Run): Uploader {
  uploaders[run.id]?.stop();
  return (uploaders[run.id] = createUploader(run, (status) => {
    statuses[run.id] = status;
    if (status.state === 'refused') run.refereed = false;
    if (status.state === 'judged') invalidateResources();
    const settled = status.state === 'judged' || status.state === 'refused';
    if (settled && run.endedAt !== null) forgetRun(run.id);
  }));
}

/** The player's run to come back to: one left unfinished, or one whose verdict they never saw. */
export function runToRestore(
  game: string,
  playerKey: string,
  request?: RunRequest,
): Run | undefined {
  // Only the server knows which day it is. Asked for today's daily, it names the run to go on with.
  if (request?.mode === 'daily') return undefined;
  const isWanted = (run: Run): boolean =>
    run.game === game &&
    run.playerKey === playerKey &&
    (!request || challengeOf(run.request) === challengeOf(request));
  const index = unseenRuns.findIndex(isWanted);
  const unfinished = savedRuns().find((run) => isWanted(run) && run.endedAt === null);
  return unfinished ?? (index < 0 ? undefined : unseenRuns.splice(index, 1)[0]);
}

/** Sends the finished runs that an earlier visit could not. */
export function sendUnsentRuns(): void {
  unseenRuns = savedRuns().filter((run) => run.endedAt !== null);
  for (const run of unseenRuns) startUploader(run).flush();
}
