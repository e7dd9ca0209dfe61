// Keeps each unfinished or unsent run in the browser's storage, under `arcade.run.<id>`.
import { decodeLog, encodeLog } from '../../engine/log';
import { forget, keysStarting, load, save, withFields } from '../device/storage';
import {
  challengeOf,
  optionsOf,
  startingPointOf,
  type RunRequest,
  type StartingPoint,
} from './request';
import type { LocalRun, RemoteRun, Run } from './run';

/** The stored form, which every release must be able to read. Both kinds of run share it. */
export interface SavedRun extends Omit<
  LocalRun,
  'kind' | 'playerKey' | 'request' | 'inputs' | 'setup'
> {
  player: string;
  order: {
    mode?: 'daily' | 'challenge';
    challenge?: string;
    round?: string;
    options?: unknown;
    practice?: boolean;
    from?: StartingPoint;
  };
  log: string;
  setup?: unknown;
  secret?: RemoteRun['secret'];
}

const KEY_START = 'run.';
const NO_LOG = { inputs: [], sentTick: 0, pausedMs: 0, pausedSince: null };

function encodeRequest(request: RunRequest): SavedRun['order'] {
  const { mode } = request;
  if (mode === 'round') return { round: request.round };
  if (mode === 'daily' || mode === 'challenge') return { mode, challenge: challengeOf(request) };
  return {
    options: optionsOf(request),
    practice: mode === 'practice' || undefined,
    from: startingPointOf(request),
  };
}

function decodeRequest({
  mode,
  challenge,
  round,
  options,
  practice,
  from,
}: SavedRun['order']): RunRequest {
  if (round) return { mode: 'round', round };
  if (challenge) return { mode: 'challenge', challenge };
  if (from) return { mode: 'practice', from };
  return mode === 'daily' ? { mode } : { mode: practice ? 'practice' : 'ranked', options };
}

export function encodeRun(run: Run): SavedRun {
  const { playerKey, request, inputs, ...rest } = { ...NO_LOG, ...run, kind: undefined };
  const renamed = { player: playerKey, order: encodeRequest(request), log: encodeLog(inputs) };
  return { ...rest, ...renamed };
}

export function saveRun(run: Run): void {
  save(KEY_START + run.id, encodeRun(run));
}

export function forgetRun(id: string): void {
  forget(KEY_START + id);
}

/** Throws if it is damaged. */
export function decodeRun(saved: unknown): Run {
  const { player, order, log, setup, secret, ...rest } = withFields<SavedRun>(saved, {
    id: 'string',
    game: 'string',
    version: 'number',
    player: 'string',
    order: 'object',
    refereed: 'boolean',
    log: 'string',
    tick: 'number',
    score: 'number',
    sentTick: 'number',
    startedAt: 'number',
    pausedMs: 'number',
  });
  const run = { ...rest, playerKey: player, request: decodeRequest(order) };
  if (!secret) return { ...run, kind: 'local', setup, inputs: decodeLog(log) };
  withFields<typeof secret>(secret, {
    seq: 'number',
    tick: 'number',
    view: 'object',
    queue: 'object',
  });
  return { ...run, kind: 'remote', secret };
}

/** `check` throws if the run does not play, and the run is then set aside as damaged. */
export function loadRun(id: string, check?: (run: Run) => void): Run | undefined {
  return load(KEY_START + id, (saved) => {
    const run = decodeRun(saved);
    check?.(run);
    return run;
  });
}

/** Unfinished runs, and finished ones that still await their verdict. Newest first. */
export function savedRuns(): Run[] {
  return keysStarting(KEY_START)
    .flatMap((key) => loadRun(key.slice(KEY_START.length)) ?? [])
    .sort((a, b) => b.startedAt - a.startedAt);
}
