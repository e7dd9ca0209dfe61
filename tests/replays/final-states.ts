import { rulesForVersion } from '../../src/lib/engine/rules';
import { verify } from '../../src/lib/engine/verify';
import { findRules } from '../../src/lib/games/rulebook';

/** Each replay's end, as JSON. It prints numbers in full, so a last bit that differs shows. */
export const finalStates = (replays) =>
  JSON.stringify(
    replays.map((replay) =>
      verify(rulesForVersion(findRules(replay.game), replay.version), replay),
    ),
  );
