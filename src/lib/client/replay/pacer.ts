import { advance, viewOf, type Progress } from '../../engine/advance';
import { inputsBetween } from '../../engine/log';
import type { Replay, Rules } from '../../engine/rules';
import { beginReplay } from '../../engine/verify';

/**
 * A finished run that is played only as far as it is asked about. Unlike a `SeekableReplay` it costs
 * nothing to open, so it can be opened in the middle of play.
 */
export class Pacer {
  #progress: Progress;

  constructor(
    private readonly rules: Rules,
    private readonly replay: Replay,
  ) {
    this.#progress = beginReplay(rules, replay);
  }

  /** The run at `tick`, or at its end if that is sooner. The next call changes `state` and `view`. */
  at(tick: number): { state: unknown; view: unknown; score: number } {
    const { rules, replay } = this;
    const to = Math.min(tick, replay.ticks);
    if (to < this.#progress.tick) this.#progress = beginReplay(rules, replay);
    const progress = this.#progress;
    advance(rules, progress, inputsBetween(replay.inputs, progress.tick, to), to);
    return {
      state: progress.state,
      view: viewOf(rules, progress),
      score: rules.score(progress.state),
    };
  }
}
