import { rulesForVersion, type Replay, type Rules } from '../src/lib/engine/rules';
import { findRules, rulebook, type RulebookEntry } from '../src/lib/games/rulebook';
import { ApiError } from './api-error';

export function requireGame(id: string): RulebookEntry {
  const game = findRules(id.trim().toLowerCase());
  if (game) return game;
  const known = rulebook.map(({ about }) => about.id).join(', ');
  throw new ApiError('unknown_game', `There is no such game. The games are: ${known}.`);
}

/** The code that plays a run or a replay, which may be older than the game's current rules. */
export function rulesOf({ game, version }: Pick<Replay, 'game' | 'version'>): Rules {
  return rulesForVersion(requireGame(game), version);
}
