// Reads how a club and its rounds stand.
import { z } from 'zod';
import type { MistakeCounts, RunReport } from '../../src/lib/engine/mistakes';
import { monthOf } from '../../src/lib/protocol/calendar';
import { RECORD_MONTHS } from '../../src/lib/protocol/club-limits';
import { placesFor } from '../../src/lib/protocol/club-places';
import type {
  ClubDaily,
  ClubRecords,
  ClubState,
  ClubTable,
  Member,
  OwnClubs,
  Round,
  RoundResults,
  RoundRuns,
} from '../../src/lib/protocol/club-schemas';
import { codeFor } from '../clubs/codes';
import {
  dailiesOf,
  recordsOf,
  resultsOf,
  scoresOn,
  tableOf,
  type SheetScore,
} from '../clubs/standings';
import { COUNTS, ENTRY, selectEvening, selectSheets, type EntryRow } from './club-scores';
import { readMemberships, type StoredClub } from './clubs';
import { selectMembers } from './members';
import { ROUND, ROUND_COLUMNS, selectCurrentRounds, selectWaiting } from './rounds';
import { flag, integer, json, text } from './columns';
import { execute, readAll, select } from './sql';
import { packOutcomes } from './word-results';
import { selectLists } from './word-lists';

/** A reply has a mark only if it is set. */
const mark = flag.transform((isSet) => isSet || undefined).optional();
const MARKS = { slow: mark, struck: mark };

const MISTAKES = json(
  z.partialRecord(z.enum(['words', 'letters', 'wrongLetters']), z.record(text, integer)),
);

const idsOf = (rounds: Round[]): string => JSON.stringify(rounds.map(({ id }) => id));

/** With the code as a member who is no host is shown it. */
export async function readClubState(
  db: D1Database,
  club: StoredClub,
  now: number,
): Promise<ClubState> {
  const { id, name, open, dailies, showAll } = club;
  const [members, rounds, lists] = await execute(db, [
    selectMembers(db, id),
    selectCurrentRounds(db, id, now),
    selectLists(db, id),
  ]);
  const words = lists[0]?.count ?? 0;
  return { ...codeFor(club, false), name, open, dailies, showAll, words, lists, members, rounds };
}

/** `members` may be known already, which spares reading them again. */
export async function readResults(
  db: D1Database,
  club: string,
  id: string,
  known?: Member[],
): Promise<RoundResults | undefined> {
  const [[row], entries, [evening, sheets], stored] = await execute(db, [
    select(db, `SELECT ${ROUND_COLUMNS} FROM rounds WHERE id = ?`, [id], ROUND),
    select(db, 'SELECT * FROM entries WHERE round = ?', [id], ENTRY),
    selectEvening(db, id),
    known ? [] : selectMembers(db, club),
  ]);
  if (!row) return undefined;
  const members = known ?? stored;
  const results = resultsOf(row, members, entries);
  if (!row.seconds) return results;
  const rounds = new Set(evening.map((round) => round.id));
  const scores = scoresOn(sheets).filter(({ round }) => rounds.has(round));
  return { ...results, evening: tableOf(members, scores).filter(({ points }) => points > 0) };
}

export async function readManyResults(
  db: D1Database,
  members: Member[],
  rounds: Round[],
): Promise<RoundResults[]> {
  const sql = 'SELECT * FROM entries WHERE round IN (SELECT value FROM json_each(?))';
  const entries = await readAll(db, sql, [idsOf(rounds)], ENTRY);
  const byRound = new Map<string, EntryRow[]>(rounds.map(({ id }) => [id, []]));
  for (const entry of entries) byRound.get(entry.round)!.push(entry);
  return rounds.map((round) => resultsOf(round, members, byRound.get(round.id)!));
}

export async function readMembers(db: D1Database, club: string): Promise<Member[]> {
  const [members] = await execute(db, [selectMembers(db, club)]);
  return members;
}

/** A club's members, and their scores in the months `from` to `to`. */
async function readScores(
  db: D1Database,
  club: StoredClub,
  from: string,
  to = from,
): Promise<[Member[], SheetScore[]]> {
  const [members, sheets] = await execute(db, [
    selectMembers(db, club.id),
    selectSheets(db, club.id, from, to),
  ]);
  return [members, scoresOn(sheets, club.dailies)];
}

export async function readMonthTable(
  db: D1Database,
  club: StoredClub,
  month: string,
  you: string,
): Promise<ClubTable> {
  const [members, scores] = await readScores(db, club, month);
  const played = scores.filter(({ member }) => member === you).length;
  return { month, entries: tableOf(members, scores), played };
}

export async function readDailies(
  db: D1Database,
  club: StoredClub,
  month: string,
): Promise<ClubDaily[]> {
  return dailiesOf(...(await readScores(db, club, month)));
}

export async function readRecords(
  db: D1Database,
  club: StoredClub,
  now: number,
): Promise<ClubRecords> {
  const today = new Date(now);
  const first = Date.UTC(today.getUTCFullYear(), today.getUTCMonth() - RECORD_MONTHS);
  const [members, scores] = await readScores(db, club, monthOf(first), monthOf(now));
  return recordsOf(members, scores, monthOf(now));
}

export async function readOwnClubs(
  db: D1Database,
  playerId: string,
  now: number,
): Promise<OwnClubs> {
  const month = monthOf(now);
  const visits = await readMemberships(db, playerId);
  if (visits.length === 0) return { month, clubs: [] };
  const queries = visits.map(
    ({ club, you }) =>
      [selectWaiting(db, club.id, you.id, now), selectSheets(db, club.id, month)] as const,
  );
  const rows = await execute(db, queries);
  const clubs = visits.map(({ club, you, isOnlyHost, seesAll }, index) => {
    const { name, dailies } = club;
    const [[count], sheets] = rows[index]!;
    const { waiting } = count!;
    const scores = scoresOn(sheets, dailies);
    const ids = new Set([you.id, ...scores.map(({ member }) => member)]);
    const table = tableOf(
      [...ids].map((id) => ({ id, name: '' })),
      scores,
    );
    const own = table.find(({ id }) => id === you.id)!;
    const ahead = table.filter(({ rank }) => rank < own.rank).map(({ id }) => id);
    const showsPlace = !!placesFor(table, { seesAll, you: you.id }).own;
    return {
      code: codeFor(club, you.host).code,
      name,
      you,
      isOnlyHost,
      waiting,
      ahead,
      showsPlace,
    };
  });
  return { month, clubs };
}

export async function readRoundRuns(
  db: D1Database,
  round: string,
  member: string,
  forHost: boolean,
): Promise<RoundRuns> {
  const sql = `
    SELECT id AS run, score, ${COUNTS} IS TRUE AS counts, json_extract(words, '$[0].word') AS word,
      slow AND ?3 AS slow, struck
    FROM runs WHERE round = ?1 AND member = ?2 AND status != 'hidden'
      AND EXISTS (SELECT 1 FROM entries WHERE round = ?1 AND member = ?2)
    ORDER BY finished_at`;
  const columns = { run: text, score: integer, counts: flag, word: text.optional(), ...MARKS };
  return { runs: await readAll(db, sql, [round, member, forHost], columns) };
}

/** The same results, saying who has a run that is slow or struck, and how many words each missed. */
export async function withRunMarks(
  db: D1Database,
  rounds: RoundResults[],
): Promise<RoundResults[]> {
  const sql = `
    SELECT round || '/' || member AS entry, max(slow) AS slow, max(struck) AS struck,
      count(*) FILTER (WHERE score = 0) AS zeros, (
        SELECT length(outcomes) - length(replace(outcomes, 'w', '')) FROM runs AS own
        WHERE runs.outcomes NOT NULL AND own.round = runs.round AND own.member = runs.member
          AND ${COUNTS} ORDER BY finished_at LIMIT 1) AS wrong
    FROM runs WHERE round IN (SELECT value FROM json_each(?)) 
      AND (slow OR struck OR score = 0 OR instr(outcomes, 'w'))
    GROUP BY round, member`;
  const columns = { entry: text, zeros: integer, wrong: integer.optional(), ...MARKS };
  const rows = await readAll(db, sql, [idsOf(rounds)], columns);
  const marks = new Map(rows.map((row) => [row.entry, row]));
  return rounds.map((round) => {
    const marked = <Entry extends { id: string }>(entry: Entry): Entry => {
      const { slow, struck, zeros, wrong } = marks.get(`${round.id}/${entry.id}`) ?? {};
      return { ...entry, slow, struck, unsolved: (round.list ? zeros : wrong) || undefined };
    };
    return { ...round, entries: round.entries.map(marked), others: round.others.map(marked) };
  });
}

/** Those of each run of these rounds, whose player is still a member. */
export async function readMistakes(db: D1Database, rounds: Round[]): Promise<MistakeCounts[]> {
  const sql = `
    SELECT mistakes FROM entries CROSS JOIN runs USING (round, member)
    WHERE entries.round IN (SELECT value FROM json_each(?)) AND mistakes IS NOT NULL AND ${COUNTS}`;
  const rows = await readAll(db, sql, [idsOf(rounds)], { mistakes: MISTAKES });
  return rows.map(({ mistakes }) => mistakes);
}

/** Of a run at many words. Its outcomes say which were wrong, and take far less room than the words. */
export function saveWordReport(
  db: D1Database,
  run: string,
  { mistakes, words = [] }: RunReport,
): D1PreparedStatement {
  const sql = 'UPDATE runs SET mistakes = ?, outcomes = ? WHERE id = ? AND mistakes IS NULL';
  const letters = JSON.stringify({ ...mistakes, words: undefined });
  return db.prepare(sql).bind(letters, packOutcomes(words), run);
}

export function saveReport(db: D1Database, run: string, report: RunReport): D1PreparedStatement {
  const words = report.words ? JSON.stringify(report.words) : null;
  const sql = 'UPDATE runs SET mistakes = ?, words = ? WHERE id = ? AND mistakes IS NULL';
  return db.prepare(sql).bind(JSON.stringify(report.mistakes), words, run);
}
