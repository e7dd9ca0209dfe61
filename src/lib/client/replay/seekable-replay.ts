import { advance, checkOrder, viewOf, type Progress } from '../../engine/advance';
import { inputsBetween } from '../../engine/log';
import type { Replay, Rules } from '../../engine/rules';
import { beginReplay, checkOutcome } from '../../engine/verify';

/** A seek plays at most one gap between keyframes, which are saved copies of the state. */
const MOST_KEYFRAMES = 200;
const SHORTEST_GAP_TICKS = 100;

/** A verified replay that can be wound to any tick. */
export class SeekableReplay {
  readonly #keyframes: Progress[] = [];
  readonly #gapTicks: number;
  #progress: Progress;

  /** Plays the whole run once. Throws `InvalidLog` unless it earns the score that it claims. */
  constructor(
    private readonly rules: Rules,
    readonly replay: Replay,
  ) {
    this.#gapTicks = Math.max(SHORTEST_GAP_TICKS, Math.ceil(replay.ticks / MOST_KEYFRAMES));
    this.#progress = beginReplay(rules, replay);
    checkOrder(replay.inputs, 0, replay.ticks);
    do {
      this.#keyframes.push(structuredClone(this.#progress));
      this.playTo(this.tick + this.#gapTicks);
    } while (this.tick < replay.ticks);
    checkOutcome(rules, this.#progress, replay);
    this.seek(0);
  }

  get tick(): number {
    return this.#progress.tick;
  }

  get view(): unknown {
    return viewOf(this.rules, this.#progress);
  }

  get score(): number {
    return this.rules.score(this.#progress.state);
  }

  /** Plays forward, and stops at the end. */
  playTo(tick: number, emit?: (event: unknown) => void): void {
    const to = Math.max(this.tick, Math.min(tick, this.replay.ticks));
    advance(this.rules, this.#progress, inputsBetween(this.replay.inputs, this.tick, to), to, emit);
  }

  seek(tick: number): void {
    const index = Math.min(
      Math.max(0, Math.floor(tick / this.#gapTicks)),
      this.#keyframes.length - 1,
    );
    this.#progress = structuredClone(this.#keyframes[index]!);
    this.playTo(tick);
  }
}
