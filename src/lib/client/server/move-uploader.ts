import { QUIT } from '../../engine/log';
import { MS_PER_TICK } from '../../engine/time';
import type { Move, MoveReply } from '../../protocol/schemas';
import { now } from '../device/clock';
import { errorCodeOf, LONGEST_TIMEOUT_MS, withRetries } from './api';
import type { Backoff } from './backoff';
import type { RemoteRun } from '../run/run';
import type { UploadStatus, Uploader } from './chunk-uploader';

/** The referee's clock goes on through an outage, so moves are retried sooner than anything else. */
const LONGEST_DELAY_MS = 1500;
const PATIENCE: Backoff = { firstMs: 4000, longestMs: 5000 };
/** On a slow line or a busy server, patience is this many times as long as the last reply took. */
const PATIENCE_MARGIN = 2;
/** A reply that took longer tells of an outage, and not of the line. */
const SLOWEST_LINE_MS = 4000;

/**
 * What is left to send to a referee whose next move is `seq`. After a reload it may have more of the
 * queue than its first move. If it has lost moves, those that followed them may be for another word.
 */
export function queueFrom(seq: number, { secret }: RemoteRun): number[] {
  if (seq < secret.seq) return secret.queue.filter((action) => action === QUIT);
  return secret.queue.slice(seq - secret.seq);
}

/** Another way to the referee than `post`, which it may fall back on. */
export interface MoveCarrier {
  send(runId: string, move: Move, post: () => Promise<MoveReply>): Promise<MoveReply>;
}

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
      do await this.#deliver();
      while (this.run.secret.queue.length > 0 && !this.#stopped);
    } catch (refusal) {
      this.#end({ state: 'refused', code: errorCodeOf(refusal) });
    }
    this.#sending = false;
  }

  async #deliver(): Promise<void> {
    const firstMs = Math.max(PATIENCE.firstMs, PATIENCE_MARGIN * this.#lastReplyMs);
    const answer = await withRetries(() => this.#attempt(), {
      patience: { firstMs, longestMs: Math.max(firstMs, PATIENCE.longestMs) },
      longestDelayMs: LONGEST_DELAY_MS,
      onFailure: () => this.#setStatus({ state: 'unreachable' }),
    });
    if (answer) this.#accept(answer.reply, answer.sentAt);
  }

  /** Its copies follow each other closely, so each is given up sooner than other tries are. */
  async #attempt(): Promise<{ reply: MoveReply; sentAt: number } | undefined> {
    if (this.#stopped) return;
    const { seq, queue } = this.run.secret;
    const sentAt = now();
    const reply = await this.send({ seq, action: queue[0] }, LONGEST_TIMEOUT_MS).catch(
      (error: unknown) => {
        if (errorCodeOf(error) !== 'out_of_step') throw error;
        // The referee has restarted and lost the last moves, so play goes on from what it has.
        return this.send({ seq: 0 }, LONGEST_TIMEOUT_MS);
      },
    );
    return { reply, sentAt };
  }

  #accept({ result, ...playerView }: MoveReply, sentAt: number): void {
    const { run } = this;
    this.#lastReplyMs = Math.min(now() - sentAt, SLOWEST_LINE_MS);
    run.secret = { ...playerView, queue: result ? [] : queueFrom(playerView.seq, run) };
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
