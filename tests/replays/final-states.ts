import { verify } from '../../src/lib/engine/verify';
import { findRules, rulesFor } from '../../src/lib/games/rulebook';

/** Each replay's end, as JSON. It prints numbers in full, so a last bit that differs shows. */
export const finalStates = (replays) =>
  JSON.stringify(replays.map((replay) => verify(rulesFor(findRules(replay.game), replay), replay)));
