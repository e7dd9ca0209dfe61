// Lists too long for one row: a club's words, and a round's setups.
import { execute } from './sql';

/** With the longest clues a part takes 60 KB, and D1 restores statements of up to 100. */
const PART_SIZE = 100;

/** Replaces the list of a club or a round. It does nothing if that is not there. */
export function writeList(db: D1Database, owner: string, items: unknown[]): D1PreparedStatement[] {
  const insert = db.prepare(`
    INSERT INTO list_parts SELECT ?1, ?2, ?3
    WHERE EXISTS (SELECT 1 FROM clubs WHERE id = ?1 UNION ALL SELECT 1 FROM rounds WHERE id = ?1)`);
  const parts = Array.from({ length: Math.ceil(items.length / PART_SIZE) }, (_, part) =>
    insert.bind(owner, part, JSON.stringify(items.slice(part * PART_SIZE, (part + 1) * PART_SIZE))),
  );
  return [db.prepare('DELETE FROM list_parts WHERE owner = ?').bind(owner), ...parts];
}

export async function readList<Item>(db: D1Database, owner: string): Promise<Item[]> {
  const [parts] = await execute<[{ items: string }[]]>(db, [
    db.prepare('SELECT items FROM list_parts WHERE owner = ? ORDER BY part').bind(owner),
  ]);
  return parts.flatMap(({ items }) => JSON.parse(items) as Item[]);
}

/** Its row's `item` is JSON. */
export function selectItem(db: D1Database, owner: string, index: number): D1PreparedStatement {
  const sql = 'SELECT json_extract(items, ?) AS item FROM list_parts WHERE owner = ? AND part = ?';
  return db.prepare(sql).bind(`$[${index % PART_SIZE}]`, owner, Math.floor(index / PART_SIZE));
}

export function selectLength(db: D1Database, owner: string): D1PreparedStatement {
  const sql = 'SELECT total(json_array_length(items)) AS length FROM list_parts WHERE owner = ?';
  return db.prepare(sql).bind(owner);
}
