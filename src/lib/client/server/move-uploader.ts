import { MS_PER_TICK } from '../../engine/time';
import type { Move, MoveReply } from '../../protocol/schemas';
import { now } from '../device/clock';
import { errorCodeOf, REFEREE_TIMEOUT_MS, withRetries } from './api';
import type { RemoteRun } from '../run/run';
import type { UploadStatus, Uploader } from './chunk-uploader';

/** The referee's clock goes on through an outage, so moves are retried sooner than anything else. */
const RETRIES = { longestDelayMs: 1500, longestTimeoutMs: 8000 };
/** On a slow line, a move's first try may take this many times as long as the last reply did. */
const TIMEOUT_MARGIN = 1.5;

/** Carries a secret run's moves to its referee, one at a time, and writes the answers into the run. */
export class MoveUploader implements Uploader {
  #sending = false;
  #stopped = false;
  #lastReplyMs = 0;

  constructor(
    private readonly run: RemoteRun,
    private readonly send: (move: Move, timeoutMs: number) => Promise<MoveReply>,
    private readonly report: (status: UploadStatus) => void,
  ) {}

  /** Sends the queue or, if that is empty, asks how the run stands. */
  flush(): void {
    if (!this.#sending) void this.#drain();
  }

  stop(): void {
    this.#stopped = true;
  }

  async #drain(): Promise<void> {
    this.#sending = true;
    try {
      do {
        await withRetries((timeoutMs) => this.#attempt(timeoutMs), {
          ...RETRIES,
          firstTimeoutMs: Math.max(
            REFEREE_TIMEOUT_MS,
            Math.ceil(TIMEOUT_MARGIN * this.#lastReplyMs),
          ),
          onFailure: () => this.#setStatus({ state: 'unreachable' }),
        });
      } while (this.run.secret.queue.length > 0 && !this.#stopped);
    } catch (refusal) {
      this.#end({ state: 'refused', code: errorCodeOf(refusal) });
    }
    this.#sending = false;
  }

  async #attempt(timeoutMs: number): Promise<void> {
    if (this.#stopped) return;
    const { run } = this;
    const { seq, queue } = run.secret;
    const sentAt = now();
    const { result, ...playerView } = await this.send({ seq, action: queue[0] }, timeoutMs);
    this.#lastReplyMs = now() - sentAt;
    // After a reload the referee may have more of the queue than its first move.
    queue.splice(0, result ? queue.length : playerView.seq - seq);
    run.secret = { ...playerView, queue };
    // The referee read its clock at some time between the question and the answer.
    const playedMs = playerView.tick * MS_PER_TICK;
    run.startedAt = Math.min(Math.max(run.startedAt, sentAt - playedMs), now() - playedMs);
    if (!result) return this.#setStatus({ state: 'sending' });
    run.score = result.score;
    this.#end({ state: 'judged', verdict: result });
  }

  #end(status: UploadStatus): void {
    this.run.endedAt ??= now();
    this.#setStatus(status);
    this.stop();
  }

  #setStatus(status: UploadStatus): void {
    if (!this.#stopped) this.report(status);
  }
}
