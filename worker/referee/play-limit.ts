// A contest may limit how long a run is played. At the limit the referee quits for the player, so
// the run keeps the score that it had then, whatever its browser sends.
import { QUIT } from '../../src/lib/engine/log';
import { MS_PER_TICK, TICKS_PER_SECOND } from '../../src/lib/engine/time';
import { LAST_TURNS_MS } from '../../src/lib/protocol/club-limits';
import type { Chunk } from '../../src/lib/protocol/schemas';
import { contestOf } from '../contests';
import { rulesOf } from '../games';
import type { RunIdentity } from '../store/runs';
import { dealtAt, type Run } from './run';

/** How long a run that begins at `start` may be played. */
function allowedMs(run: Run, start: number): number {
  const { ms, until } = contestOf(run).playLimit ?? { ms: Infinity, until: Infinity };
  return Math.max(0, Math.min(ms, until - start));
}

/** When the run's time is up. Asking for the deal again gives no more time to think over turns. */
export function timeUpAt(run: Run): number {
  const start = rulesOf(run).clock === 'turns' ? dealtAt(run) : run.startedAt;
  return start + allowedMs(run, start);
}

/** How much longer the run may be played. Undefined if it has no limit. */
export function playMsOf(run: Run, now: number): number | undefined {
  return contestOf(run).playLimit && Math.max(0, timeUpAt(run) - now);
}

/** The tick at which a run in real time is ended. */
export function lastTickOf(run: Run): number {
  const start = rulesOf(run).clock === 'referee' ? run.startedAt : dealtAt(run);
  return Math.floor(((allowedMs(run, start) - (run.stoodMs ?? 0)) * TICKS_PER_SECOND) / 1000);
}

/** A turn has no length, so only its arrival shows that it was played in time. */
function lastTurnOf(run: Run, now: number): number {
  return now > timeUpAt(run) + LAST_TURNS_MS ? run.tick : Infinity;
}

/** Whether the referee may have ended the run by itself, so that its browser's log goes further. */
export function mayBeCutShort(run: RunIdentity): boolean {
  return !!contestOf(run).playLimit;
}

/** A chunk that was cut has no score to compare, as the one that it came with is of a later tick. */
export type CutChunk = Omit<Chunk, 'score'> & { score?: number };

/** The next chunk of an open run, as far as the run's last tick, and a quit there. */
export function cutAtLimit(run: Run, chunk: Chunk, now: number): CutChunk {
  const limit = rulesOf(run).clock === 'turns' ? lastTurnOf(run, now) : lastTickOf(run);
  // A host can bring the limit forward, but what has been accepted stands.
  const last = Math.max(limit, run.tick);
  if (chunk.to <= last) return chunk;
  const to = last + 1;
  return {
    ...{ from: chunk.from, to, pausedMs: chunk.pausedMs },
    inputs: [...chunk.inputs.filter(([tick]) => tick < last), [last, QUIT]],
    waitedMs: (chunk.waitedMs ?? 0) + (chunk.to - to) * MS_PER_TICK,
  };
}
