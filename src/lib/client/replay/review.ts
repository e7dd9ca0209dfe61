import { encodeLog, inputsBetween } from '../../engine/log';
import { dealtFieldsOf } from '../../engine/reseeds';
import type { Replay } from '../../engine/rules';
import type { Game } from '../../kit/game';
import { record, type Findings, type Reviewer } from '../../kit/review';
import { loadRules } from '../play/open-run';
import type { RunRequest } from '../run/request';
import { SeekableReplay } from './seekable-replay';

/** "Play from here" at the very end goes back this share of the run, and at most so many ticks or turns. */
const REWIND = { share: 0.25, ticks: 300, turns: 10 };

export interface Review {
  reviewer?: Reviewer;
  findings?: Findings;
  /** The ticks of the chart's points, and the run's measure at each. */
  ticks: number[];
  values: number[];
}

/** A run's score, or the reviewer's own measure, at each of `ticks`. */
export async function measureAt(
  game: Game,
  replay: Replay,
  ticks: number[],
  reviewer?: Reviewer,
): Promise<number[]> {
  const run = new SeekableReplay(await loadRules(game, replay.version), replay);
  return ticks.map((tick) => {
    run.seek(tick);
    return reviewer?.measure?.of(run.state) ?? run.score;
  });
}

/** `ticks` are those of the chart's points. */
export async function reviewOf(game: Game, replay: Replay, ticks: number[]): Promise<Review> {
  const reviewer: Reviewer | undefined = (await game.loadReview?.())?.reviewer;
  const findings = reviewer?.study(record(await loadRules(game, replay.version), replay));
  return { reviewer, findings, ticks, values: await measureAt(game, replay, ticks, reviewer) };
}

/** Whether neither setup has options that the other lacks, as a drill or free play has. */
export function areComparable(one: Replay, other: Replay): boolean {
  return dealtFieldsOf(one.setup).join() === dealtFieldsOf(other.setup).join();
}

/** The request for a practice run that goes on from `tick` of a replay. */
export async function requestFrom(game: Game, replay: Replay, wanted: number): Promise<RunRequest> {
  const { version, setup, inputs, ticks } = replay;
  const most = game.rules.clock === 'turns' ? REWIND.turns : REWIND.ticks;
  const tick = wanted < ticks ? wanted : ticks - Math.min(most, Math.ceil(ticks * REWIND.share));
  const run = new SeekableReplay(await loadRules(game, version), replay);
  run.seek(tick);
  const log = encodeLog(inputsBetween(inputs, 0, tick));
  return { mode: 'practice', from: { version, setup, log, tick, score: run.score } };
}
