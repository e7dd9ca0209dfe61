import { QUIT } from '../src/lib/engine/log';
import type { Replay } from '../src/lib/engine/rules';
import { rules } from '../src/lib/games/dungeon/rules';
import { playerRandom, playRun, SKILLS } from '../tests/bots/bot';
import { bots } from '../tests/bots/dungeon';

/** A run of exactly `moves` inputs. It is of Dungeon, whose clock needs no waiting. */
export function pacedRun(setup: unknown, moves: number): Replay {
  const bot = bots.skilled(SKILLS.fair, playerRandom(0));
  // The bot would finish early, so once it has a score it paces left and right.
  return playRun(rules, setup, (state, tick) => {
    if (tick === moves - 1) return [QUIT];
    return rules.score(state) > 0 ? [tick % 2 ? 1 : 3] : bot(state, tick);
  }).replay;
}
