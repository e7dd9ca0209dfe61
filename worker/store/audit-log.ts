import { Act, type AuditLog } from '../../src/lib/protocol/admin-schemas';
import { ADMIN_PAGE_SIZE } from '../../src/lib/protocol/limits';
import { UNNAMED } from '../../src/lib/protocol/names';
import { namesOf } from '../display-names';
import type { BoardKey } from './board-keys';
import { flag, text, time } from './columns';
import { readAll } from './sql';

type NewAct = Pick<Act, 'kind' | 'run'> & Partial<BoardKey> & { playerId?: string };

/** The name of the player `?3` before the act `?2`. A reset has just moved it to `reset_name`. */
const NAME_THEN = `coalesce(
  (SELECT iif(?2 = 'reset-name', reset_name, name) FROM players WHERE id = ?3), '${UNNAMED}')`;

/** Logs an act if the statement just before it changed anything, so a repeat is logged once. */
export function logIfChanged(db: D1Database, act: NewAct, now: number): D1PreparedStatement {
  const sql = `
    INSERT INTO acts (at, kind, player, run, board, season, pruned, name)
    SELECT ?1, ?2, ?3, ?4, ?5, ?6, iif(?2 = 'prune', changes(), NULL),
      iif(?3 IS NULL, NULL, ${NAME_THEN})
    WHERE changes() > 0`;
  const { kind, playerId = null, run = null, board = null, season = null } = act;
  return db.prepare(sql).bind(now, kind, playerId, run, board, season);
}

const ACT = { ...Act.shape, at: time, player: text.optional(), undone: flag };

function actOf({ nameThen, ...act }: Act): Act {
  const shown = act.player && nameThen ? namesOf(act.player, nameThen).displayName : undefined;
  return { ...act, nameThen: shown };
}

/** Newest first. */
export async function readAuditLog(
  db: D1Database,
  after = Number.MAX_SAFE_INTEGER,
): Promise<AuditLog> {
  const sql = `
    SELECT acts.id, at, kind, player, players.name, acts.name AS nameThen,
      run, board, undone, pruned
    FROM acts LEFT JOIN players ON players.id = acts.player
    WHERE acts.id < ? ORDER BY acts.id DESC LIMIT ${ADMIN_PAGE_SIZE + 1}`;
  const rows = await readAll(db, sql, [after], ACT);
  const acts = rows.slice(0, ADMIN_PAGE_SIZE).map(actOf);
  return { acts, next: rows.length > acts.length ? acts.at(-1)!.id : undefined };
}
