import { advance, type Progress } from './advance';
import { beginReplay } from './begin-replay';
import { InvalidLog } from './log';
import type { Replay, Rules } from './rules';

export { beginReplay };

/** Throws `InvalidLog` unless the run has ended, and with the score that its replay claims. */
export function checkOutcome(rules: Rules, end: Progress, replay: Replay): void {
  if (!end.ending) throw new InvalidLog('The log stops before the run has ended.');
  const score = rules.score(end.state);
  if (score !== replay.score) {
    throw new InvalidLog(`The replay claims ${replay.score}, but its inputs score ${score}.`);
  }
}

/** Plays a whole replay, checks it, and returns its end. */
export function verify<Setup, State, Event>(
  rules: Rules<Setup, State, Event, unknown>,
  replay: Replay,
): Progress<State> {
  const progress = beginReplay(rules, replay);
  advance(rules, progress, replay.inputs, replay.ticks);
  checkOutcome(rules, progress, replay);
  return progress;
}
