import { inputsBetween } from '../../engine/log';
import type { ErrorCode } from '../../protocol/errors';
import type { Chunk, ChunkReply, VerdictWithUrl } from '../../protocol/schemas';
import { now } from '../device/clock';
import { errorCodeOf, isFinal, REFEREE_TIMEOUT_MS, withRetries } from './api';
import { totalPausedMs, type LocalRun } from '../run/run';

/** How far a run has got on its way to a verdict. */
export type UploadStatus =
  | { state: 'practice' | 'sending' | 'unreachable' }
  | { state: 'judged'; verdict: VerdictWithUrl }
  | { state: 'refused'; code: ErrorCode };

/** Sends a run to its referee. */
export interface Uploader {
  /** Sends whatever has not been sent, and retries until it arrives. */
  flush(): void;
  stop(): void;
}

/** How often a last chunk is repeated because it may have been held up. A slow line stays slow. */
const MAX_APPEALS = 3;

/** Where the run stood at a `flush`, and when that was. A chunk ends there. */
interface Checkpoint {
  tick: number;
  score: number;
  at: number;
  pausedMs: number;
}

/** Carries one run's inputs to its referee, for as long as that takes. Play never waits for it. */
export class ChunkUploader implements Uploader {
  #checkpoint: Checkpoint | null = null;
  #sending = false;
  #stopped = false;
  #appeals = 0;

  constructor(
    private readonly run: LocalRun,
    private readonly send: (chunk: Chunk, timeoutMs: number) => Promise<ChunkReply>,
    private readonly report: (status: UploadStatus) => void,
  ) {}

  /** Sends all that has been played. A newer checkpoint takes the place of one still unanswered. */
  flush(): void {
    const { tick, score, endedAt, sentTick } = this.run;
    if (tick === sentTick) return;
    this.#checkpoint = {
      tick,
      score,
      at: endedAt ?? now(),
      pausedMs: totalPausedMs(this.run),
    };
    if (!this.#sending) void this.#drain();
  }

  stop(): void {
    this.#stopped = true;
  }

  async #drain(): Promise<void> {
    this.#sending = true;
    try {
      while (this.#checkpoint && !this.#stopped) {
        await withRetries((timeoutMs) => this.#attempt(timeoutMs), {
          onFailure: () => this.#setStatus({ state: 'unreachable' }),
        });
      }
    } catch (refusal) {
      this.#setStatus({ state: 'refused', code: errorCodeOf(refusal) });
      this.stop();
    }
    this.#sending = false;
  }

  async #attempt(timeoutMs: number): Promise<void> {
    const checkpoint = this.#checkpoint;
    if (!checkpoint || this.#stopped) return;
    const from = this.run.sentTick;
    const sentAt = now();
    try {
      const { result } = await this.send(this.#chunk(from, checkpoint), timeoutMs);
      // A request that an outage held up looks like slow play, and a repeat is judged again.
      const heldUp = result?.reason === 'off_pace' && now() - sentAt > REFEREE_TIMEOUT_MS;
      if (heldUp && this.#appeals++ < MAX_APPEALS) return;
      if (checkpoint === this.#checkpoint || checkpoint.tick === this.#checkpoint?.tick)
        this.#checkpoint = null;
      // The last chunk stays unsent until its verdict is here, so a reload asks for it again.
      if (!result) this.run.sentTick = checkpoint.tick;
      this.#setStatus(result ? { state: 'judged', verdict: result } : { state: 'sending' });
    } catch (error) {
      // A lost reply leaves the referee ahead of what we know; it says where to go on from.
      const tick = isFinal(error) ? error.detail.tick : undefined;
      if (tick === undefined || tick === from || tick >= checkpoint.tick) throw error;
      this.run.sentTick = tick;
    }
  }

  #chunk(from: number, checkpoint: Checkpoint): Chunk {
    const pausedMs = totalPausedMs(this.run);
    const waitedMs = now() - checkpoint.at - (pausedMs - checkpoint.pausedMs);
    return {
      from,
      to: checkpoint.tick,
      inputs: inputsBetween(this.run.inputs, from, checkpoint.tick),
      score: checkpoint.score,
      pausedMs,
      waitedMs: Math.max(0, waitedMs) + (this.run.startDelayMs ?? 0),
    };
  }

  #setStatus(status: UploadStatus): void {
    if (!this.#stopped) this.report(status);
  }
}
