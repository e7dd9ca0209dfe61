import type { AdminBoard } from '../../src/lib/protocol/admin-schemas';
import { logIfChanged } from './audit-log';
import type { BoardKey } from './board-keys';
import { integer, text, time } from './columns';
import { execute, readAll } from './sql';
import { refillBoard } from './bests';

/** An SQL condition on a row of `acts`. */
export const IS_CLEARING_IN_FORCE = "kind = 'clear' AND NOT undone";

const IN_FORCE = `FROM acts WHERE board = ?1 AND season = ?2 AND ${IS_CLEARING_IN_FORCE}`;

export async function readClearing(db: D1Database, key: BoardKey): Promise<AdminBoard['clearing']> {
  const sql = `SELECT id, at ${IN_FORCE} ORDER BY id DESC LIMIT 1`;
  const [clearing] = await readAll(db, sql, [key.board, key.season], { id: integer, at: time });
  return clearing;
}

/** Empties a board and shuts out every run finished so far. The runs themselves stay. */
export async function clearBoard(db: D1Database, key: BoardKey, now: number): Promise<void> {
  const { board, season } = key;
  await execute(db, [
    db.prepare('REPLACE INTO cleared_boards VALUES (?, ?, ?)').bind(board, season, now),
    logIfChanged(db, { kind: 'clear', board, season }, now),
    db
      .prepare('DELETE FROM bests WHERE board = ? AND season = ? AND finished_at <= ?')
      .bind(board, season, now),
  ]);
}

/** Undoes the clearing logged as `act`, and no other. Resolves to its board, if it is a clearing. */
export async function undoClearing(
  db: D1Database,
  act: number,
  now: number,
): Promise<BoardKey | undefined> {
  const sql = "SELECT board, season, at FROM acts WHERE id = ? AND kind = 'clear'";
  const [clearing] = await readAll(db, sql, [act], { board: text, season: integer, at: integer });
  if (!clearing) return undefined;

  const { board, season, at } = clearing;
  const reopen = `
    UPDATE cleared_boards SET cleared_at = (SELECT coalesce(max(at), 0) ${IN_FORCE})
    WHERE board = ?1 AND season = ?2`;
  await execute(db, [
    db.prepare('UPDATE acts SET undone = TRUE WHERE id = ? AND NOT undone').bind(act),
    logIfChanged(db, { kind: 'undo-clear', board, season }, now),
    db.prepare(reopen).bind(board, season),
    refillBoard(db, clearing, at),
  ]);
  return { board, season };
}
