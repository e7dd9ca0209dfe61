import { advance, begin, type Progress } from './advance';
import { refuseLog } from './log';
import type { Replay, Rules } from './rules';

/** The state before a replay's first tick. Throws `InvalidLog` if these rules cannot play it. */
export function beginReplay<Setup, State, Event>(
  rules: Rules<Setup, State, Event, unknown>,
  { setup, version }: Pick<Replay, 'setup' | 'version'>,
): Progress<State> {
  if (!Number.isInteger(version) || version < 1 || version > rules.version) {
    refuseLog(
      `The run needs version ${version} of ${rules.id}; the newest here is ${rules.version}.`,
    );
  }
  if (!rules.accepts(setup)) refuseLog(`The setup is not one for ${rules.id}.`);
  return begin(rules, setup, version);
}

/** Throws `InvalidLog` unless the run has ended, and with the score that its replay claims. */
export function checkOutcome(rules: Rules, end: Progress, replay: Replay): void {
  if (!end.ending) refuseLog('The log stops before the run has ended.');
  const score = rules.score(end.state);
  if (score !== replay.score) {
    refuseLog(`The replay claims ${replay.score}, but its inputs score ${score}.`);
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
