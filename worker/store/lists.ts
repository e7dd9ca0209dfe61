// Lists too long for one row: a club's words, and a round's setups.
import { anyJson } from './columns';
import { select, type Query } from './sql';

/** With the longest clues a part takes 60 KB, and D1 restores statements of up to 100. */
export const PART_SIZE = 100;

/** Replaces the items of the owner whose id the SQL `owner` selects. It does nothing if there is none. */
export function writeParts(
  db: D1Database,
  owner: string,
  values: unknown[],
  items: unknown[],
): D1PreparedStatement[] {
  const insert = db.prepare(`
    INSERT INTO list_parts SELECT id, ?${values.length + 1}, ?${values.length + 2} FROM (${owner})`);
  const parts = Array.from({ length: Math.ceil(items.length / PART_SIZE) }, (_, part) => {
    const own = items.slice(part * PART_SIZE, (part + 1) * PART_SIZE);
    return insert.bind(...values, part, JSON.stringify(own));
  });
  return [db.prepare(`DELETE FROM list_parts WHERE owner = (${owner})`).bind(...values), ...parts];
}

/** Replaces the list of a round. It does nothing if the round is not there. */
export const writeList = (db: D1Database, round: string, items: unknown[]): D1PreparedStatement[] =>
  writeParts(db, 'SELECT id FROM rounds WHERE id = ?1', [round], items);

export function selectItem(
  db: D1Database,
  owner: string,
  index: number,
): Query<{ item: typeof anyJson }> {
  const sql =
    'SELECT items -> ?1 AS item FROM list_parts WHERE owner = ?2 AND part = ?3 AND item NOT NULL';
  const values = [`$[${index % PART_SIZE}]`, owner, Math.floor(index / PART_SIZE)];
  return select(db, sql, values, { item: anyJson });
}
