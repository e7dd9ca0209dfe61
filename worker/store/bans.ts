import type { Bans, PlayerAct } from '../../src/lib/protocol/admin-schemas';
import { ADMIN_PAGE_SIZE } from '../../src/lib/protocol/limits';
import { UNNAMED } from '../../src/lib/protocol/names';
import { namesOf } from '../display-names';
import { logIfChanged } from './audit-log';
import { archiveResetName } from './names';
import { text } from './columns';
import { execute, hasRow, readAll } from './sql';
import { placePlayer } from './bests';

const CHANGES: Record<PlayerAct, string> = {
  ban: `
    INSERT INTO players (id, banned) VALUES (?, TRUE)
    ON CONFLICT DO UPDATE SET banned = TRUE WHERE NOT banned`,
  unban: 'UPDATE players SET banned = FALSE WHERE id = ? AND banned',
  'reset-name': `
    UPDATE players SET reset_name = name, name = NULL, search_key = NULL
    WHERE id = ? AND name != '${UNNAMED}'`,
};

export async function isKnownPlayer(db: D1Database, playerId: string): Promise<boolean> {
  const sql = `
    SELECT 1 FROM players WHERE id = ?1 UNION ALL SELECT 1 FROM runs WHERE player = ?1 LIMIT 1`;
  return hasRow(db, sql, [playerId]);
}

export async function actOnPlayer(
  db: D1Database,
  kind: PlayerAct,
  playerId: string,
  now: number,
): Promise<void> {
  if (kind === 'reset-name') await archiveResetName(db, playerId);
  const boardChanges = {
    ban: [db.prepare('DELETE FROM bests WHERE player = ?').bind(playerId)],
    unban: [placePlayer(db, playerId)],
    'reset-name': [],
  };
  await execute(db, [
    db.prepare(CHANGES[kind]).bind(playerId),
    logIfChanged(db, { kind, playerId }, now),
    ...boardChanges[kind],
  ]);
}

export async function readBans(db: D1Database, after = ''): Promise<Bans> {
  const sql = `
    SELECT id, name FROM players INDEXED BY players_banned
    WHERE banned AND id > ? ORDER BY id LIMIT ${ADMIN_PAGE_SIZE + 1}`;
  const rows = await readAll(db, sql, [after], { id: text, name: text.optional() });
  const players = rows
    .slice(0, ADMIN_PAGE_SIZE)
    .map(({ id, name }) => ({ id, ...namesOf(id, name) }));
  return { players, next: rows.length > players.length ? players.at(-1)!.id : undefined };
}
