import { begin, type Progress } from './advance';
import { InvalidLog } from './log';
import type { Replay, Rules } from './rules';

/** The state before a replay's first tick. Throws `InvalidLog` if these rules cannot play it. */
export function beginReplay<Setup, State, Event>(
  rules: Rules<Setup, State, Event, unknown>,
  { setup, version }: Pick<Replay, 'setup' | 'version'>,
): Progress<State> {
  if (!Number.isInteger(version) || version < 1 || version > rules.version) {
    throw new InvalidLog(
      `The run needs version ${version} of ${rules.id}; the newest here is ${rules.version}.`,
    );
  }
  if (!rules.accepts(setup)) throw new InvalidLog(`The setup is not one for ${rules.id}.`);
  return begin(rules, setup, version);
}
