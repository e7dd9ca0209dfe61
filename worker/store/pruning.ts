import type { PruneBatch, PruneQuery } from '../../src/lib/protocol/admin-schemas';
import { PRUNE_BATCH_RUNS } from '../../src/lib/protocol/limits';
import { DAY_MS } from '../../src/lib/protocol/calendar';
import { logIfChanged } from './audit-log';
import { IS_QUEUED } from './queue';
import { CHALLENGE_PREFIX } from './board-keys';
import { execute } from './sql';
import { IS_A_BEST } from './bests';

/** A challenged run stays too: its page is the only way to its challengers' table. */
const IS_SPARE = `NOT (${IS_QUEUED}) AND NOT ${IS_A_BEST}
  AND NOT EXISTS (SELECT 1 FROM bests WHERE board = '${CHALLENGE_PREFIX}' || run.id)`;

/** The runs that may go, among one batch of old runs. */
async function findSpare(
  db: D1Database,
  { days, after = '0-0' }: PruneQuery,
  now: number,
): Promise<{ ids: string[]; next?: string }> {
  const sql = `
    SELECT id, finished_at || '-' || id AS place, ${IS_SPARE} AS spare FROM runs AS run
    WHERE (finished_at, id) > (?, ?) AND finished_at < ?
    ORDER BY finished_at, id LIMIT ${PRUNE_BATCH_RUNS}`;
  const [time, id] = after.split('-');
  const [rows] = await execute<[{ id: string; place: string; spare: number }[]]>(db, [
    db.prepare(sql).bind(Number(time), id, now - days * DAY_MS),
  ]);
  const ids = rows.filter(({ spare }) => spare).map((row) => row.id);
  return { ids, next: rows[PRUNE_BATCH_RUNS - 1]?.place };
}

export async function countSpare(
  db: D1Database,
  query: PruneQuery,
  now: number,
): Promise<PruneBatch> {
  const { ids, next } = await findSpare(db, query, now);
  return { runs: ids.length, next };
}

export async function prune(db: D1Database, query: PruneQuery, now: number): Promise<PruneBatch> {
  const { ids, next } = await findSpare(db, query, now);
  // One bound list, as D1 binds at most 100 values. A run may have been reported since it was found.
  const found = 'SELECT value FROM json_each(?1)';
  const addTombstones = `
    INSERT INTO tombstones (run, game, pruned)
    SELECT id, game, TRUE FROM runs AS run WHERE id IN (${found}) AND ${IS_SPARE} RETURNING run`;
  const removed = `SELECT run FROM tombstones WHERE run IN (${found})`;
  const list = JSON.stringify(ids);
  const [gone] = await execute<[unknown[], [], [], []]>(db, [
    db.prepare(addTombstones).bind(list),
    logIfChanged(db, { kind: 'prune' }, now),
    db.prepare(`DELETE FROM log_parts WHERE run IN (${removed})`).bind(list),
    db.prepare(`DELETE FROM runs WHERE id IN (${removed})`).bind(list),
  ]);
  return { runs: gone.length, next };
}
