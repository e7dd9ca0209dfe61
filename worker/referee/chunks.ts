// Checks and plays the chunks of inputs that a browser sends while it runs the game itself.
import { advance, type Progress } from '../../src/lib/engine/advance';
import { InvalidLog, type Input } from '../../src/lib/engine/log';
import { reseed } from '../../src/lib/engine/reseeds';
import { NO_EVIDENCE } from '../../src/lib/engine/scrutiny';
import { modeFor } from '../../src/lib/games/rulebook';
import type { Chunk } from '../../src/lib/protocol/schemas';
import { requireGame, rulesOf } from '../games';
import { ApiError } from '../api-error';
import { isTooFast } from './pace';
import type { CutChunk } from './play-limit';
import { latestStretch, type Run } from './run';
import { seedTakenBy, stretchOf } from './seal';

/** Gives the logged inputs of ticks `from ≤ tick < to`. */
export type LogReader = (from: number, to: number) => Input[];

/** Throws unless the chunk is an exact repeat of a part of the log, which has reached `tick`. */
export function checkRepeat(chunk: CutChunk, tick: number, logBetween: LogReader): void {
  const repeats =
    chunk.to <= tick &&
    JSON.stringify(chunk.inputs) === JSON.stringify(logBetween(chunk.from, chunk.to));
  if (repeats) return;
  const message = `The log stands at tick ${tick}; this chunk neither continues nor repeats it.`;
  throw new ApiError('out_of_step', message, tick);
}

/**
 * What a chunk adds to a log that has reached `tick`, if anything. The page that sends a pause may
 * be gone before it can be told where to go on from, so that chunk may begin with a repeat.
 */
export function newPartOf(chunk: Chunk, tick: number, logBetween: LogReader): Chunk | undefined {
  if (chunk.to <= tick || chunk.from > tick) return undefined;
  if (chunk.from === tick) return chunk;
  if (!chunk.paused) return undefined;
  const isRepeated = ([at]: Input): boolean => at < tick;
  checkRepeat({ ...chunk, to: tick, inputs: chunk.inputs.filter(isRepeated) }, tick, logBetween);
  return { ...chunk, from: tick, inputs: chunk.inputs.filter((input) => !isRepeated(input)) };
}

/**
 * Plays a new chunk onto `progress`, which must be thrown away if the chunk is refused. Returns the
 * run with the chunk's seed and evidence, so that judging it needs no second replay.
 */
export function playChunk(run: Run, progress: Progress, chunk: CutChunk, now: number): Run {
  const rules = rulesOf(run);
  const seed = seedTakenBy(chunk, latestStretch(run));
  const setup = seed ? reseed(rules, run.setup, progress.state, seed) : run.setup;
  const stretch = stretchOf(chunk, latestStretch(run));
  const { scrutiny } = modeFor(requireGame(run.game), run.setup);
  // A deep copy, so that a refused chunk leaves nothing in the run's tallies.
  const evidence = structuredClone({ ...NO_EVIDENCE, ...run.evidence });
  const witness = (event: unknown): void =>
    scrutiny?.witness?.(evidence, event, progress.state, progress.tick);
  try {
    advance(rules, progress, chunk.inputs, chunk.to, witness);
  } catch (error) {
    throw error instanceof InvalidLog ? new ApiError('invalid_input', error.message) : error;
  }
  const score = rules.score(progress.state);
  if (chunk.score !== undefined && score !== chunk.score) {
    throw new ApiError('score_mismatch', `These inputs score ${score}, not ${chunk.score}.`);
  }
  const [ticks, elapsedMs] = [chunk.to - stretch.fromTick, now - stretch.dealtAt];
  if (isTooFast(rules.clock, ticks, elapsedMs)) {
    const message = `${ticks} ticks cannot have been played in the ${elapsedMs} ms since the deal.`;
    throw new ApiError('too_fast', message);
  }
  return { ...run, setup, stretch, evidence };
}
