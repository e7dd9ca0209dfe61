// A round's own copy of its words. Its runs are stored without them, and share this copy.
import { z } from 'zod';
import type { WordSetup } from '../../src/lib/engine/word-setup';
import { hasWords, type WordEntry } from '../../src/lib/engine/words';
import { anyJson, integer, json, text, type Row } from './columns';
import { PART_SIZE } from './lists';
import { select, type Query } from './sql';

/** An earlier release stored a setup for each word, which has these two fields as well. */
const ENTRIES = json(z.object({ word: text.optional(), clue: text.optional() }).array());
const PART = {
  setup: anyJson.optional(),
  wordCount: integer.optional(),
  otherCount: integer.optional(),
  listId: text.optional(),
  title: text.optional(),
  items: ENTRIES,
};

export interface RoundWords {
  /** What the round asks, in order. */
  asked: WordEntry[];
  /** The rest of the list, as it was when the round was set. Whole only with the extent `list`. */
  unasked: WordEntry[];
  list?: { id: string; title: string };
  /** Missing if the round has a run for each word. */
  setup?: WordSetup;
}

/** With 500 long entries, a whole setup would make a row that no export could restore. */
export const withoutEntries = (setup: unknown): unknown =>
  hasWords(setup) ? { ...(setup as WordSetup), words: [], others: undefined } : setup;

/** What a round stores of the `entries` of a list, from which `setup` was dealt. */
export function copyOf({ words, others = [] }: WordSetup, entries: WordEntry[]): WordEntry[] {
  const dealt = [...words, ...others];
  const taken = new Set(dealt.map(({ word }) => word));
  return [...dealt, ...entries.filter(({ word }) => !taken.has(word))];
}

/** SQL on a row of `rounds`: how many entries a reader needs. Null is all of them. */
const NEEDED = {
  asked: 'word_count',
  setup: 'word_count + coalesce(other_count, 0)',
  list: 'NULL',
};
export type Extent = keyof typeof NEEDED;

/** Pass its rows to `roundWordsFrom`. There are none if the club has no such round. */
export function selectRoundWords(
  db: D1Database,
  club: string,
  round: string,
  extent: Extent,
): Query<typeof PART> {
  const sql = `
    SELECT setup, word_count AS wordCount, other_count AS otherCount, list_id AS listId,
      list_title AS title, items
    FROM rounds JOIN list_parts ON owner = id
    WHERE id = ? AND club = ? AND (part * ${PART_SIZE} < ${NEEDED[extent]}) IS NOT FALSE ORDER BY part`;
  return select(db, sql, [round, club], PART);
}

export function roundWordsFrom(parts: Row<typeof PART>[]): RoundWords | undefined {
  if (!parts[0]) return undefined;
  const entries = parts.flatMap(({ items }) => items).filter((item) => item.word) as WordEntry[];
  const { setup, wordCount = entries.length, otherCount, listId, title } = parts[0];
  const [asked, unasked] = [entries.slice(0, wordCount), entries.slice(wordCount)];
  const others = otherCount ? { others: unasked.slice(0, otherCount) } : {};
  return {
    ...{ asked, unasked },
    list: listId && title ? { id: listId, title } : undefined,
    setup: setup ? { ...(setup as WordSetup), words: asked, ...others } : undefined,
  };
}
