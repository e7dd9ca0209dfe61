// Which member got which word right, in a round and over all the rounds of a list.
import { z } from 'zod';
import type { MistakeCounts } from '../../src/lib/engine/mistakes';
import type { WordResult } from '../../src/lib/engine/words';
import type { Round } from '../../src/lib/protocol/club-schemas';
import { COUNTS } from './club-scores';
import { flag, json, text } from './columns';
import { PART_SIZE } from './lists';
import { roundWordsFrom, selectRoundWords, type Extent, type RoundWords } from './round-words';
import { execute, select } from './sql';

export type Outcome = WordResult['outcome'];
/** By member, and then by word. A word that is missing was not reached. */
export type Outcomes = Map<string, Map<string, Outcome>>;

/** Of a list's rounds, this many of the first and as many of the latest are read. */
const ROUNDS_AT_EACH_END = 20;

const OUTCOMES: Record<string, Outcome> = { r: 'right', w: 'wrong', u: 'unreached' };

/** As `runs.outcomes` has them. */
export const packOutcomes = (results: WordResult[]): string =>
  results.map(({ outcome }) => outcome[0]).join('');

const unpack = (packed: string, words: string[]): [string, Outcome][] =>
  [...packed].map((letter, index) => [words[index]!, OUTCOMES[letter]!]);

const RUN = {
  member: text,
  counts: flag,
  outcomes: text.optional(),
  words: json(
    z.object({ word: text, outcome: z.enum(['right', 'wrong', 'unreached']) }).array(),
  ).optional(),
};

export interface RoundOutcomes extends RoundWords {
  outcomes: Outcomes;
  /** The words of the finished runs, whether those count or not. */
  played: Set<string>;
}

/** Of every member, or of one. Of several attempts, it takes the first that counts. */
export async function readRoundOutcomes(
  db: D1Database,
  club: string,
  round: string,
  { member, extent = 'asked' }: { member?: string; extent?: Extent },
): Promise<RoundOutcomes | undefined> {
  const sql = `
    SELECT member, ${COUNTS} IS TRUE AS counts, outcomes, words
    FROM entries CROSS JOIN runs USING (round, member)
    WHERE entries.round = ? ${member ? 'AND entries.member = ?' : ''} ORDER BY finished_at`;
  const [parts, runs] = await execute(db, [
    selectRoundWords(db, club, round, extent),
    select(db, sql, member ? [round, member] : [round], RUN),
  ]);
  const copy = roundWordsFrom(parts);
  if (!copy) return undefined;
  const asked = copy.asked.map(({ word }) => word);
  const [outcomes, played]: [Outcomes, Set<string>] = [new Map(), new Set()];
  for (const run of runs) {
    const own = outcomes.get(run.member) ?? new Map<string, Outcome>();
    outcomes.set(run.member, own);
    const results =
      run.words?.map(({ word, outcome }) => [word, outcome] as const) ??
      unpack(run.outcomes ?? '', asked);
    for (const [word, outcome] of results) {
      played.add(word);
      if (run.counts && !own.has(word)) own.set(word, outcome);
    }
  }
  return { ...copy, outcomes, played };
}

/** The outcomes of each of the rounds that the SQL `rounds` selects, oldest first. No clue is sent. */
async function readOutcomes(
  db: D1Database,
  rounds: string,
  values: unknown[],
  member?: string,
): Promise<Outcomes[]> {
  const selectWords = `
    SELECT id, (
      SELECT json_group_array(word) FROM (
        SELECT entry.value ->> 'word' AS word FROM list_parts, json_each(items) AS entry
        WHERE owner = rounds.id AND part * ${PART_SIZE} < word_count ORDER BY part, entry.key)) AS words
    FROM rounds WHERE id IN (${rounds}) ORDER BY day, number`;
  // With min(), SQLite takes the other columns from the row that has it.
  const selectRuns = `
    SELECT round, member, outcomes, min(finished_at)
    FROM entries CROSS JOIN runs USING (round, member)
    WHERE entries.round IN (${rounds}) ${member ? `AND entries.member = ?${values.length + 1}` : ''}
      AND outcomes IS NOT NULL AND ${COUNTS}
    GROUP BY round, member`;
  const columns = { round: text, member: text, outcomes: text };
  const [found, runs] = await execute(db, [
    select(db, selectWords, values, { id: text, words: json(text.array()) }),
    select(db, selectRuns, member ? [...values, member] : values, columns),
  ]);
  return found.map(({ id, words }) => {
    const own = runs.filter(({ round }) => round === id);
    return new Map(own.map((run) => [run.member, new Map(unpack(run.outcomes, words))]));
  });
}

const roundsOfList = (order: 'ASC' | 'DESC'): string => `
  SELECT id FROM (
    SELECT id FROM rounds WHERE list_id = ?1 AND NOT cancelled
    ORDER BY day ${order}, number ${order} LIMIT ${ROUNDS_AT_EACH_END})`;

/** Those of the first and the latest rounds of the list with this id, oldest first. */
export function readListOutcomes(db: D1Database, list: string): Promise<Outcomes[]> {
  return readOutcomes(db, `${roundsOfList('ASC')} UNION ${roundsOfList('DESC')}`, [list]);
}

/** The words of a list that a member got wrong when a round last asked them, and how many times running. */
export async function readMissedWords(
  db: D1Database,
  list: string,
  member: string,
): Promise<{ word: string; times: number }[]> {
  const played = `
    SELECT round FROM entries WHERE round IN (${roundsOfList('DESC')}) AND member = ?2 AND finished`;
  const missed = new Map<string, number>();
  for (const round of await readOutcomes(db, played, [list, member], member)) {
    for (const [word, outcome] of round.get(member) ?? []) {
      if (outcome === 'wrong') missed.set(word, (missed.get(word) ?? 0) + 1);
      if (outcome === 'right') missed.delete(word);
    }
  }
  return [...missed].map(([word, times]) => ({ word, times }));
}

/** How often each word was wrong, in those of these rounds that ask their words in one run. */
export async function readWrongWords(db: D1Database, rounds: Round[]): Promise<MistakeCounts> {
  const ids = rounds.filter(({ wordCount }) => wordCount).map(({ id }) => id);
  if (ids.length === 0) return {};
  const counts = new Map<string, number>();
  const selectIds = `
    SELECT value FROM json_each(?1)
    WHERE EXISTS (SELECT 1 FROM runs WHERE round = value AND instr(outcomes, 'w'))`;
  for (const round of await readOutcomes(db, selectIds, [JSON.stringify(ids)])) {
    for (const [word, outcome] of [...round.values()].flatMap((own) => [...own])) {
      if (outcome === 'wrong') counts.set(word, (counts.get(word) ?? 0) + 1);
    }
  }
  return { words: Object.fromEntries(counts) };
}
