import { advance, checkOrder, viewOf, type Progress } from '../../engine/advance';
import { inputsBetween } from '../../engine/log';
import type { Replay, Rules } from '../../engine/rules';
import { beginReplay, checkOutcome } from '../../engine/verify';

/** A seek plays at most one gap between keyframes, which are saved copies of the state. */
const MOST_KEYFRAMES = 200;
const SHORTEST_GAP_TICKS = 100;

/** A replay that can be wound to any tick. Creating one plays nothing, so it is cheap during a run. */
export class SeekableReplay {
  readonly #keyframes: Progress[];
  readonly #gapTicks: number;
  #progress: Progress;

  constructor(
    private readonly rules: Rules,
    readonly replay: Replay,
  ) {
    this.#gapTicks = Math.max(SHORTEST_GAP_TICKS, Math.ceil(replay.ticks / MOST_KEYFRAMES));
    this.#progress = beginReplay(rules, replay);
    this.#keyframes = [structuredClone(this.#progress)];
  }

  /** Plays it all once, which makes seeks quick. Throws `InvalidLog` unless it earns its score. */
  static verified(rules: Rules, replay: Replay): SeekableReplay {
    const run = new SeekableReplay(rules, replay);
    checkOrder(replay.inputs, 0, replay.ticks);
    for (let tick = run.#gapTicks; tick < replay.ticks; tick += run.#gapTicks) {
      run.playTo(tick);
      run.#keyframes.push(structuredClone(run.#progress));
    }
    run.playTo(replay.ticks);
    checkOutcome(rules, run.#progress, replay);
    run.seek(0);
    return run;
  }

  get tick(): number {
    return this.#progress.tick;
  }

  get state(): unknown {
    return this.#progress.state;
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
    const keyframe = this.#keyframes.findLast((each) => each.tick <= tick) ?? this.#keyframes[0]!;
    if (tick < this.tick || keyframe.tick > this.tick) this.#progress = structuredClone(keyframe);
    this.playTo(tick);
  }
}
