import { inputsBetween } from '../../engine/log';
import { reseedsOf } from '../../engine/reseeds';
import type { ErrorCode } from '../../protocol/errors';
import type { Chunk, ChunkReply, FreshSeed, VerdictWithUrl } from '../../protocol/schemas';
import { now } from '../device/clock';
import { errorCodeOf, isFinal, REFEREE_TIMEOUT_MS, withRetries } from './api';
import { backOff, wait, type Backoff } from './backoff';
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
  /** Ends the pause that `flush` has told of. Undefined if no seed comes in time. */
  freshSeed?(): Promise<string | undefined>;
  stop(): void;
}

/** How often a last chunk is repeated because it may have been held up. A slow line stays slow. */
const MAX_APPEALS = 3;
const APPEAL_DELAY: Backoff = { firstMs: 1000, longestMs: 4000 };
/** The countdown hides most round trips for a seed. A slower one keeps the player waiting, up to this. */
const SEED_WAIT_MS = 7000;

/** Where the run stood at a `flush`, and when that was. A chunk ends there. */
interface Checkpoint {
  tick: number;
  score: number;
  at: number;
  pausedMs: number;
  paused: boolean;
  /** The referee's clock runs until it hears of a pause or an end, and a seal depends on that. */
  isUrgent: boolean;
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
  /** The sending that is under way. One that has been replaced stops by itself. */
  #sending: Promise<void> | undefined;
  #sendings = 0;
  /** The tick of the latest pause that has been flushed. */
  #pauseTick: number | undefined;
  #stopped = false;
  #appeals = 0;

  constructor(
    private readonly run: LocalRun,
    private readonly send: (chunk: Chunk, timeoutMs: number) => Promise<ChunkReply>,
    private readonly report: (status: UploadStatus) => void,
    /** Left out for a run that takes no fresh seeds. */
    private readonly resume?: (body: { tick: number }, timeoutMs: number) => Promise<FreshSeed>,
  ) {}

  /** Sends all that has been played. A newer checkpoint takes the place of one still unanswered. */
  flush(): void {
    const { tick, score, endedAt, sentTick, pause, request, keptOldSeed } = this.run;
    const paused = pause?.tick === tick && endedAt === null;
    if (paused ? pause.isHeard || tick === this.#pauseTick : tick === sentTick) return;
    if (paused) this.#pauseTick = tick;
    const isUrgent = (paused || endedAt !== null) && request.mode !== 'round' && !keptOldSeed;
    const pausedMs = totalPausedMs(this.run);
    this.#checkpoint = { tick, score, at: endedAt ?? now(), pausedMs, paused, isUrgent };
    if (isUrgent || !this.#sending) this.#sending = this.#drain();
  }

  async freshSeed(): Promise<string | undefined> {
    const { tick } = this.run;
    // A pause that is still unheard may be waiting for its next try.
    if (this.#sending) this.#sending = this.#drain();
    this.flush();
    let isLate = false;
    const attempt = async (timeoutMs: number): Promise<string | undefined> =>
      isLate ? undefined : (await this.resume!({ tick }, timeoutMs)).seed;
    // The referee deals a seed only once it has heard of the pause.
    const answer = Promise.resolve(this.#sending)
      .then(() => withRetries(attempt, { isUrgent: true }))
      .catch(() => undefined);
    const seed = await Promise.race([answer, wait(SEED_WAIT_MS)]);
    isLate = true;
    // Meanwhile another tab may have taken the run, and this one must not save over it.
    return this.#stopped ? undefined : seed;
  }

  stop(): void {
    this.#stopped = true;
  }

  async #drain(): Promise<void> {
    const sending = ++this.#sendings;
    const isLatest = (): boolean => sending === this.#sendings;
    const attempt = async (timeoutMs: number): Promise<Receipt | undefined> =>
      isLatest() ? this.#attempt(timeoutMs) : undefined;
    try {
      while (this.#checkpoint && !this.#stopped) {
        const receipt = await withRetries(attempt, {
          isUrgent: this.#checkpoint.isUrgent,
          onFailure: () => isLatest() && this.#setStatus({ state: 'unreachable' }),
        });
        if (!receipt || !isLatest()) break;
        if (this.#isWorthAppeal(receipt)) await backOff(APPEAL_DELAY, this.#appeals++);
        else this.#accept(receipt);
      }
    } catch (refusal) {
      if (!isLatest()) return;
      this.#setStatus({ state: 'refused', code: errorCodeOf(refusal) });
      this.stop();
    }
    if (isLatest()) this.#sending = undefined;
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
    const { pause } = this.run;
    if (this.#checkpoint?.paused && tick === pause?.tick) pause.isHeard = true;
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
      paused: checkpoint.paused || undefined,
      seedsTaken: this.run.pause && reseedsOf(this.run.setup).length,
    };
  }

  #setStatus(status: UploadStatus): void {
    if (!this.#stopped) this.report(status);
  }
}
