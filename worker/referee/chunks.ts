// Checks and plays the chunks of inputs that a browser sends while it runs the game itself.
import { advance, type Progress } from '../../src/lib/engine/advance';
import { InvalidLog, type Input } from '../../src/lib/engine/log';
import { NO_EVIDENCE, type Evidence } from '../../src/lib/engine/scrutiny';
import { requireGame, rulesOf } from '../games';
import { ApiError } from '../api-error';
import { isTooFast } from './pace';
import type { CutChunk } from './play-limit';
import { dealtAt, type Run } from './run';

/** Throws unless the chunk is an exact repeat of a part of the log, which has reached `tick`. */
export function checkRepeat(
  chunk: CutChunk,
  tick: number,
  logBetween: (from: number, to: number) => Input[],
): void {
  const repeats =
    chunk.to <= tick &&
    JSON.stringify(chunk.inputs) === JSON.stringify(logBetween(chunk.from, chunk.to));
  if (repeats) return;
  const message = `The log stands at tick ${tick}; this chunk neither continues nor repeats it.`;
  throw new ApiError('out_of_step', message, tick);
}

/**
 * Plays a new chunk onto `progress`, which must be thrown away if the chunk is refused. Returns the
 * run's evidence with what the chunk adds, so that judging it needs no second replay.
 */
export function playChunk(run: Run, progress: Progress, chunk: CutChunk, now: number): Evidence {
  const rules = rulesOf(run);
  const { scrutiny } = requireGame(run.game);
  const evidence = { ...NO_EVIDENCE, ...run.evidence };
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
  const elapsedMs = now - dealtAt(run);
  if (isTooFast(rules.clock, chunk.to, elapsedMs)) {
    const message = `${chunk.to} ticks cannot have been played in the run's ${elapsedMs} ms.`;
    throw new ApiError('too_fast', message);
  }
  return evidence;
}
