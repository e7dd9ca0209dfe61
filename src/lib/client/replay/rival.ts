import type { Game } from '../../kit/game';
import { shownName } from '../../languages/made-up-names';
import { loadRules } from '../play/open-run';
import { LONGEST_TIMEOUT_MS, route, send } from '../server/api';
import { SeekableReplay } from './seekable-replay';

/** The opponent in a challenge. Their replay is kept in step with the challenger's run. */
export interface Rival {
  name: string;
  run: SeekableReplay;
}

/** Null if the replay is hidden, or of another game. */
export async function loadRival(game: Game, id: string): Promise<Rival | null> {
  const { replay, reason, challenge, ...player } = await send(
    route('GET /runs/{id}', { params: { id } }),
    LONGEST_TIMEOUT_MS,
  );
  // A second try at a secret is no score to beat, so the run that it challenged stands in.
  if (reason === 'repeat' && challenge) return loadRival(game, challenge);
  if (replay?.game !== game.rules.id) return null;
  return {
    name: shownName(player),
    run: SeekableReplay.verified(await loadRules(game, replay.version), replay),
  };
}
