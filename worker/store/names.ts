// Players' names, and those that the operator has reset, which their players cannot take again.
import { foldName, UNNAMED } from '../../src/lib/protocol/names';
import { sha256 } from '../random';
import { text } from './columns';
import { execute, hasRow, readAll } from './sql';

const hashOf = (playerId: string, name: string): Promise<string> =>
  sha256(`${playerId} ${foldName(name)}`);

const ACCENTS = /[\u0300-\u036f]/g;

/** What a name is stored and searched by. Having no name gives a key that no search matches. */
export const searchKeyOf = (name: string): string =>
  name === UNNAMED ? '' : foldName(name).normalize('NFD').replace(ACCENTS, '');

/**
 * Moves the player's last reset name into `reset_names`. SQL cannot hash, so a reset leaves the name
 * in `players.reset_name`. Call this before that column is overwritten or erased.
 */
export async function archiveResetName(db: D1Database, playerId: string): Promise<void> {
  const sql = 'SELECT reset_name AS name FROM players WHERE id = ?';
  const [row] = await readAll(db, sql, [playerId], { name: text.optional() });
  if (!row?.name) return;
  const hash = await hashOf(playerId, row.name);
  const clear = 'UPDATE players SET reset_name = NULL WHERE id = ? AND reset_name = ?';
  await execute(db, [
    db.prepare('INSERT OR IGNORE INTO reset_names VALUES (?)').bind(hash),
    db.prepare(clear).bind(playerId, row.name),
  ]);
}

export async function wasReset(db: D1Database, playerId: string, name: string): Promise<boolean> {
  await archiveResetName(db, playerId);
  return hasRow(db, 'SELECT 1 FROM reset_names WHERE hash = ?', [await hashOf(playerId, name)]);
}

export async function saveName(db: D1Database, playerId: string, name: string): Promise<void> {
  const sql = `
    INSERT INTO players (id, name, search_key) VALUES (?1, ?2, ?3)
    ON CONFLICT DO UPDATE SET name = ?2, search_key = ?3`;
  await execute(db, [db.prepare(sql).bind(playerId, name, searchKeyOf(name))]);
}
