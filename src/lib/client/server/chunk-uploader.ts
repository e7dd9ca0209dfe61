import { inputsBetween } from '../../engine/log';
import type { ErrorCode } from '../../protocol/errors';
import type { Chunk, ChunkReply, VerdictWithUrl } from '../../protocol/schemas';
import { now } from '../device/clock';
import { errorCodeOf, isFinal, REFEREE_TIMEOUT_MS, withRetries } from './api';
import { backOff, type Backoff } from './backoff';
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
const APPEAL_DELAY: Backoff = { firstMs: 1000, longestMs: 4000 };

/** Where the run stood at a `flush`, and when that was. A chunk ends there. */
interface Checkpoint {
  tick: number;
  score: number;
  at: number;
  pausedMs: number;
}

/** What one try has learned: that the referee has the run up to `tick`, and perhaps its verdict. */
interface Receipt {
  tick: number;
  result?: VerdictWithUrl;
  tookMs: number;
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
        const receipt = await withRetries((timeoutMs) => this.#attempt(timeoutMs), {
          onFailure: () => this.#setStatus({ state: 'unreachable' }),
        });
        if (!receipt) break;
        if (this.#isWorthAppeal(receipt)) await backOff(APPEAL_DELAY, this.#appeals++);
        else this.#accept(receipt);
      }
    } catch (refusal) {
      this.#setStatus({ state: 'refused', code: errorCodeOf(refusal) });
      this.stop();
    }
    this.#sending = false;
  }

  /** Tries overlap, so this changes nothing. */
  async #attempt(timeoutMs: number): Promise<Receipt | undefined> {
    const checkpoint = this.#checkpoint;
    if (!checkpoint || this.#stopped) return;
    const from = this.run.sentTick;
    const sentAt = now();
    try {
      const { result } = await this.send(this.#chunk(from, checkpoint), timeoutMs);
      return { tick: checkpoint.tick, result, tookMs: now() - sentAt };
    } catch (error) {
      // A lost reply leaves the referee ahead of what we know; it says where to go on from.
      const tick = isFinal(error) ? error.detail.tick : undefined;
      if (tick === undefined || tick === from || tick >= checkpoint.tick) throw error;
      return { tick, tookMs: now() - sentAt };
    }
  }

  /** A request that an outage held up looks like slow play, and a repeat is judged again. */
  #isWorthAppeal({ result, tookMs }: Receipt): boolean {
    const wasHeldUp = result?.reason === 'off_pace' && tookMs > REFEREE_TIMEOUT_MS;
    return wasHeldUp && this.#appeals < MAX_APPEALS;
  }

  #accept({ tick, result }: Receipt): void {
    if (result || tick === this.#checkpoint?.tick) this.#checkpoint = null;
    // The last chunk stays unsent until its verdict is here, so a reload asks for it again.
    if (!result) this.run.sentTick = tick;
    this.#setStatus(result ? { state: 'judged', verdict: result } : { state: 'sending' });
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
