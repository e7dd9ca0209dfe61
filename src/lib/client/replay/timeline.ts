import { QUIT } from '../../engine/log';
import type { Replay } from '../../engine/rules';
import { TICKS_PER_SECOND } from '../../engine/time';
import { numberText } from '../../languages/numbers';
import { clockText } from './time-text';

const MOST_CHART_STEPS = 30;

/** From the start to the end, in equal steps of a whole number of `unit`s. The last may be shorter. */
export function chartTicks(length: number, unit: number): number[] {
  const step = unit * Math.ceil(length / unit / MOST_CHART_STEPS);
  const count = Math.ceil(length / step);
  return Array.from({ length: count + 1 }, (_, index) => Math.min(length, index * step));
}

/** Names a replay's ticks as the game showed them to its player: by its clock, or in moves. */
export class Timeline {
  /** Quitting takes a tick, but no time and no move. */
  readonly #lastPlayedTick: number;

  constructor(
    private readonly replay: Replay,
    readonly inTurns: boolean,
    private readonly leadInTicks: number,
  ) {
    this.#lastPlayedTick = replay.ticks - (replay.inputs.at(-1)?.[1] === QUIT ? 1 : 0);
  }

  /** Such as `1:05`, or `12` for a move. */
  shortText(tick: number): string {
    const counted = Math.max(0, Math.min(tick, this.#lastPlayedTick) - this.leadInTicks);
    return this.inTurns ? numberText(counted) : clockText(counted / TICKS_PER_SECOND);
  }

  /** Such as `1:05` or `Move 12`. */
  text(tick: number): string {
    return this.inTurns ? `Move ${this.shortText(tick)}` : this.shortText(tick);
  }

  /** The ticks of a chart's points: the start, whole seconds or moves, and the end. */
  points(): number[] {
    const { ticks } = this.replay;
    if (ticks <= this.leadInTicks) return [0, ticks];
    const counted = chartTicks(ticks - this.leadInTicks, this.inTurns ? 1 : TICKS_PER_SECOND);
    return counted.map((tick) => tick && tick + this.leadInTicks);
  }
}
