// A contest may limit how long a run is played. At the limit the referee quits for the player, so
// the run keeps the score that it had then, whatever its browser sends.
import { QUIT } from '../../src/lib/engine/log';
import { MS_PER_TICK, TICKS_PER_SECOND } from '../../src/lib/engine/time';
import type { Chunk } from '../../src/lib/protocol/schemas';
import { contestOf } from '../contests';
import { rulesOf } from '../games';
import { dealtAt, type Run } from './run';

/** The tick at which the run is ended. A turn has no length, so there only the close limits it. */
export function lastTickOf(run: Run): number {
  const { playLimit } = contestOf(run);
  const { clock } = rulesOf(run);
  if (!playLimit || clock === 'turns') return Infinity;
  const leftMs = playLimit.until - (clock === 'referee' ? run.startedAt : dealtAt(run));
  return Math.floor((Math.max(0, Math.min(playLimit.ms, leftMs)) * TICKS_PER_SECOND) / 1000);
}

/** A chunk that was cut has no score to compare, as the one that it came with is of a later tick. */
export type CutChunk = Omit<Chunk, 'score'> & { score?: number };

/** The chunk as far as the run's last tick, and a quit there. */
export function cutAtLimit(run: Run, chunk: Chunk): CutChunk {
  const last = lastTickOf(run);
  if (chunk.to <= last || chunk.from > last) return chunk;
  const to = last + 1;
  return {
    ...{ from: chunk.from, to, pausedMs: chunk.pausedMs },
    inputs: [...chunk.inputs.filter(([tick]) => tick < last), [last, QUIT]],
    waitedMs: (chunk.waitedMs ?? 0) + (chunk.to - to) * MS_PER_TICK,
  };
}
