// Lists too long for one row: a club's words, and a round's setups.
import { z } from 'zod';
import type { WordEntry } from '../../src/lib/engine/words';
import { anyJson, integer, json, text } from './columns';
import { readAll, select, type Query } from './sql';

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

const WORDS = json(z.object({ word: text, clue: text.optional() }).array());

export async function readWords(db: D1Database, club: string): Promise<WordEntry[]> {
  const sql = 'SELECT items FROM list_parts WHERE owner = ? ORDER BY part';
  const parts = await readAll(db, sql, [club], { items: WORDS });
  return parts.flatMap(({ items }) => items);
}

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

export function selectLength(db: D1Database, owner: string): Query<{ length: typeof integer }> {
  const sql = 'SELECT total(json_array_length(items)) AS length FROM list_parts WHERE owner = ?';
  return select(db, sql, [owner], { length: integer });
}
