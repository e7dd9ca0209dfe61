import type { Game } from '../../kit/game';
import { loadRules } from '../play/open-run';
import { LONGEST_TIMEOUT_MS, route, send } from '../server/api';
import { SeekableReplay } from './seekable-replay';

/** Whom a challenge plays against. Their run is kept at the challenger's tick. */
export interface Rival {
  name: string;
  run: SeekableReplay;
}

/** Null while the run is sealed; the referee then refuses the challenge, and says why. */
export async function loadRival(game: Game, id: string): Promise<Rival | null> {
  const { displayName: name, replay } = await send(
    route('GET /runs/{id}', { params: { id } }),
    LONGEST_TIMEOUT_MS,
  );
  if (replay?.game !== game.rules.id) return null;
  return { name, run: new SeekableReplay(await loadRules(game, replay.version), replay) };
}
