// The operator's queue of held and reported runs, and what can be done to a run.
import type { AdminRun, Queue, RunAct } from '../../src/lib/protocol/admin-schemas';
import { ADMIN_PAGE_SIZE } from '../../src/lib/protocol/limits';
import { namesOf } from '../display-names';
import { logIfChanged } from './audit-log';
import { placePlayer } from './bests';
import type { RunIdentity } from './runs';
import { execute, isoTime, withoutNulls } from './sql';

/** An SQL condition: the row called `run` is queued. Its first line lets `runs_awaiting` index it. */
export const IS_QUEUED = `(run.status = 'held' OR run.reported_at IS NOT NULL)
  AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = run.player AND banned)`;

const SELECT_RUNS = `
  SELECT run.id, player, game, mode, day, challenge, score, status, reason, hold, banned,
    name, ${isoTime('finished_at')} AS finishedAt,
    ${isoTime('reported_at')} AS reportedAt
  FROM runs AS run LEFT JOIN players ON players.id = run.player`;

/** What each act changes, and of which runs. Deciding on a run also settles its reports. */
const CHANGES: Record<RunAct, string> = {
  approve: "status = 'ranked', reported_at = NULL WHERE status = 'held'",
  hide: "status = 'hidden', hidden_from = status, reported_at = NULL WHERE status != 'hidden'",
  restore: "status = hidden_from, hidden_from = NULL WHERE status = 'hidden'",
  dismiss: 'reported_at = NULL WHERE reported_at IS NOT NULL',
};

const adminRunOf = (row: AdminRun): AdminRun => ({
  ...withoutNulls(row),
  ...namesOf(row.player, row.name),
  banned: !!row.banned,
});

export async function reportRun(db: D1Database, id: string, now: number): Promise<void> {
  const sql = `
    UPDATE runs SET reported_at = ? WHERE id = ? AND reported_at IS NULL AND status != 'hidden'`;
  await execute(db, [db.prepare(sql).bind(now, id)]);
}

/** Newest first. */
export async function readQueue(db: D1Database): Promise<Queue> {
  const sql = `
    ${SELECT_RUNS} WHERE ${IS_QUEUED} ORDER BY finished_at DESC LIMIT ${ADMIN_PAGE_SIZE + 1}`;
  const [rows] = await execute<[AdminRun[]]>(db, [db.prepare(sql)]);
  return {
    runs: rows.slice(0, ADMIN_PAGE_SIZE).map(adminRunOf),
    more: rows.length > ADMIN_PAGE_SIZE,
  };
}

export async function readAdminRun(db: D1Database, id: string): Promise<AdminRun | undefined> {
  const sql = `${SELECT_RUNS} WHERE run.id = ?`;
  const [[row]] = await execute<[AdminRun[]]>(db, [db.prepare(sql).bind(id)]);
  return row && adminRunOf(row);
}

/** An act that does not apply to the run as it stands changes nothing. */
export async function actOnRun(
  db: D1Database,
  kind: RunAct,
  { id, playerId }: RunIdentity,
  now: number,
): Promise<void> {
  const unplace = `
    DELETE FROM bests
    WHERE player = ?1 AND run = ?2 AND NOT EXISTS (SELECT 1 FROM contenders WHERE id = ?2)`;
  await execute(db, [
    db.prepare(`UPDATE runs SET ${CHANGES[kind]} AND id = ?`).bind(id),
    logIfChanged(db, { kind, playerId, run: id }, now),
    db.prepare(unplace).bind(playerId, id),
    placePlayer(db, playerId),
  ]);
}
