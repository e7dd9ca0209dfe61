// A secret setup is shown when its run ends, so only a player's first try at it counts.
import { runIdFrom } from '../random';
import { rootOf } from './challenges';
import { isFinished, readErasedAttempts } from './dailies';
import type { StoredRun } from './runs';
import { text } from './columns';
import { execute, select } from './sql';

/**
 * The player's runs of the same deal. A daily or a round gives one secret to many players, each of
 * whom can begin a table with it. The same word dealt again by chance is another deal, since
 * nothing tells the player that it is the same. If a table's first run is gone, the setup decides.
 */
const SELECT_EARLIER_TRY = `
  SELECT 1 FROM runs AS own
    LEFT JOIN runs AS own_root ON own_root.id = coalesce(own.root, own.challenge, own.id)
    LEFT JOIN runs AS root ON root.id = ?2
  WHERE own.player = ?1 AND own.setup = ?3
    AND (own_root.id = root.id OR own_root.day = root.day OR own_root.round = root.round
      OR own_root.id IS NULL OR root.id IS NULL)
  LIMIT 1`;

/**
 * The id for the player's first try at a run's secret, or undefined if they have had it. The id is
 * the same by every link to that deal, so two first tries cannot be open at once.
 */
export async function firstTryId(
  db: D1Database,
  source: StoredRun,
  playerId: string,
): Promise<string | undefined> {
  const root = rootOf(source);
  const dealColumns = { day: text.optional(), round: text.optional() };
  const [tries, [deal]] = await execute(db, [
    db.prepare(SELECT_EARLIER_TRY).bind(playerId, root, JSON.stringify(source.setup)),
    select(db, 'SELECT day, round FROM runs WHERE id = ?', [root], dealColumns),
  ]);
  if (tries.length > 0) return undefined;
  if (deal?.day && (await readErasedAttempts(db, playerId, deal.day, [source.game])).length > 0) {
    return undefined;
  }
  const id = await runIdFrom([playerId, deal?.day ?? deal?.round ?? root, source.setup]);
  return (await isFinished(db, id)) ? undefined : id;
}
