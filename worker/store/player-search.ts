// Finds players for the operator, by the name that pages show.
import type { FoundPlayer, FoundPlayers } from '../../src/lib/protocol/admin-schemas';
import { ADMIN_PAGE_SIZE, INDEX_BATCH_NAMES } from '../../src/lib/protocol/limits';
import { findMadeUpName, idPrefixesFor, namesOf } from '../display-names';
import { searchKeyOf } from './names';
import { flag, text } from './columns';
import { execute, readAll } from './sql';

const PLAYER = { id: text, name: text.optional() };

/** Added to a prefix, it sorts after all text that begins with that prefix. */
const LAST_CHARACTER = 'char(0x10ffff)';

/** Gives a batch of older names their search key. Resolves to whether any still lack one. */
async function indexOlderNames(db: D1Database): Promise<boolean> {
  const sql = `
    SELECT id, name FROM players WHERE name IS NOT NULL AND search_key IS NULL
    LIMIT ${INDEX_BATCH_NAMES + 1}`;
  const rows = await readAll(db, sql, [], { id: text, name: text });
  if (rows.length === 0) return false;
  const batch = rows
    .slice(0, INDEX_BATCH_NAMES)
    .map(({ id, name }) => [id, name, searchKeyOf(name)]);
  // A player may have changed or erased their name since it was read.
  const update = `
    UPDATE players SET search_key = value ->> 2 FROM json_each(?)
    WHERE players.id = value ->> 0 AND +name = value ->> 1`;
  await execute(db, [db.prepare(update).bind(JSON.stringify(batch))]);
  return rows.length > batch.length;
}

async function findByChosenName(db: D1Database, key: string): Promise<string[]> {
  const sql = `
    SELECT id FROM players
    WHERE name IS NOT NULL AND search_key >= ?1 AND search_key < ?1 || ${LAST_CHARACTER}
    ORDER BY search_key LIMIT ${ADMIN_PAGE_SIZE + 1}`;
  const rows = await readAll(db, sql, [key], { id: text });
  return rows.map(({ id }) => id);
}

/** An unnamed player may have no row of their own, so they are found by their runs. */
async function findByMadeUpName(db: D1Database, key: string): Promise<string[]> {
  const wanted = await findMadeUpName(key, searchKeyOf);
  if (!wanted) return [];
  const prefixes = idPrefixesFor(wanted);
  const sql = `
    SELECT player AS id, (SELECT name FROM players WHERE players.id = player) AS name FROM (
      SELECT DISTINCT player FROM json_each(?) CROSS JOIN runs
      WHERE player >= value AND player < value || ${LAST_CHARACTER})`;
  const rows = await readAll(db, sql, [JSON.stringify(prefixes)], PLAYER);
  return rows
    .filter(({ id, name }) => namesOf(id, name).displayName === wanted)
    .map(({ id }) => id);
}

async function readPlayers(db: D1Database, ids: string[]): Promise<FoundPlayer[]> {
  const sql = `
    SELECT value AS id, name, banned IS TRUE AS banned,
      (SELECT id FROM runs WHERE player = value ORDER BY finished_at DESC LIMIT 1) AS lastRun
    FROM json_each(?) LEFT JOIN players ON players.id = value ORDER BY key`;
  const columns = { ...PLAYER, banned: flag, lastRun: text.optional() };
  const rows = await readAll(db, sql, [JSON.stringify(ids)], columns);
  return rows.map((row) => ({ ...row, ...namesOf(row.id, row.name) }));
}

/** Those whose chosen name begins with `name`, and those whose made-up name is the whole of it. */
export async function findPlayers(db: D1Database, name: string): Promise<FoundPlayers> {
  const key = searchKeyOf(name);
  const incomplete = await indexOlderNames(db);
  const found = key
    ? await Promise.all([findByChosenName(db, key), findByMadeUpName(db, key)])
    : [];
  const ids = [...new Set(found.flat())];
  const players = await readPlayers(db, ids.slice(0, ADMIN_PAGE_SIZE));
  return { players, more: ids.length > players.length, incomplete };
}
