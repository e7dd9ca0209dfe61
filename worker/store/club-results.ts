// Reads how a club and its rounds stand.
import type { MistakeCounts, RunReport } from '../../src/lib/engine/mistakes';
import { monthOf } from '../../src/lib/protocol/calendar';
import { RECORD_MONTHS } from '../../src/lib/protocol/club-limits';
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
  RunMarks,
} from '../../src/lib/protocol/club-schemas';
import { codeFor } from '../clubs/codes';
import {
  dailiesOf,
  recordsOf,
  resultsOf,
  scoresOn,
  tableOf,
  type EntryRow,
  type SheetScore,
} from '../clubs/standings';
import { COUNTS, selectEvening, selectSheets, type SheetRow } from './club-scores';
import { readMemberships, type StoredClub } from './clubs';
import { selectLength } from './lists';
import { memberOf, selectMembers } from './members';
import { ROUND_FIELDS, roundOf, selectCurrentRounds, selectWaiting } from './rounds';
import { execute, withoutNulls } from './sql';

/** With the code as a member who is no host is shown it. */
export async function readClubState(
  db: D1Database,
  club: StoredClub,
  now: number,
): Promise<ClubState> {
  const { id, name, open, dailies } = club;
  const [members, rounds, [words]] = await execute<[Member[], Round[], [{ length: number }]]>(db, [
    selectMembers(db, id),
    selectCurrentRounds(db, id, now),
    selectLength(db, id),
  ]);
  return {
    ...codeFor(club, false),
    ...{ name, open, dailies },
    words: words.length,
    members: members.map(memberOf),
    rounds: rounds.map(roundOf),
  };
}

/** `members` may be known already, which spares reading them again. */
export async function readResults(
  db: D1Database,
  club: string,
  id: string,
  known?: Member[],
): Promise<RoundResults | undefined> {
  type Rows = [Round[], EntryRow[], { id: string }[], SheetRow[], Member[]];
  const [[row], entries, evening, sheets, members = known!] = await execute<Rows>(db, [
    db.prepare(`SELECT ${ROUND_FIELDS} FROM rounds WHERE id = ?`).bind(id),
    db.prepare('SELECT * FROM entries WHERE round = ?').bind(id),
    ...selectEvening(db, id),
    ...(known ? [] : [selectMembers(db, club)]),
  ]);
  if (!row) return undefined;
  const results = resultsOf(roundOf(row), members, entries);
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
  const [entries] = await execute<[EntryRow[]]>(db, [
    db.prepare(sql).bind(JSON.stringify(rounds.map(({ id }) => id))),
  ]);
  const byRound = new Map(rounds.map(({ id }) => [id, [] as EntryRow[]]));
  for (const entry of entries) byRound.get(entry.round)!.push(entry);
  return rounds.map((round) => resultsOf(round, members, byRound.get(round.id)!));
}

export async function readMembers(db: D1Database, club: string): Promise<Member[]> {
  const [members] = await execute<[Member[]]>(db, [selectMembers(db, club)]);
  return members.map(memberOf);
}

async function readMonth(
  db: D1Database,
  club: StoredClub,
  month: string,
): Promise<[Member[], SheetScore[]]> {
  const [members, sheets] = await execute<[Member[], SheetRow[]]>(db, [
    selectMembers(db, club.id),
    selectSheets(db, club.id, month),
  ]);
  return [members, scoresOn(sheets, club.dailies)];
}

export async function readMonthTable(
  db: D1Database,
  club: StoredClub,
  month: string,
): Promise<ClubTable> {
  return { month, entries: tableOf(...(await readMonth(db, club, month))) };
}

export async function readDailies(
  db: D1Database,
  club: StoredClub,
  month: string,
): Promise<ClubDaily[]> {
  return dailiesOf(...(await readMonth(db, club, month)));
}

export async function readRecords(
  db: D1Database,
  club: StoredClub,
  now: number,
): Promise<ClubRecords> {
  const today = new Date(now);
  const first = Date.UTC(today.getUTCFullYear(), today.getUTCMonth() - RECORD_MONTHS);
  const [members, sheets] = await execute<[Member[], SheetRow[]]>(db, [
    selectMembers(db, club.id),
    selectSheets(db, club.id, monthOf(first), monthOf(now)),
  ]);
  return recordsOf(members, scoresOn(sheets, club.dailies), monthOf(now));
}

export async function readOwnClubs(
  db: D1Database,
  playerId: string,
  now: number,
): Promise<OwnClubs> {
  const month = monthOf(now);
  const visits = await readMemberships(db, playerId);
  if (visits.length === 0) return { month, clubs: [] };
  const rows = await execute(
    db,
    visits.flatMap(({ club, you }) => [
      selectWaiting(db, club.id, you.id, now),
      selectSheets(db, club.id, month),
    ]),
  );
  const clubs = visits.map(({ club, you, isOnlyHost }) => {
    const { name, dailies } = club;
    const [[{ waiting }], sheets] = rows.splice(0, 2) as [[{ waiting: number }], SheetRow[]];
    const scores = scoresOn(sheets, dailies);
    const ids = new Set([you.id, ...scores.map(({ member }) => member)]);
    const table = tableOf(
      [...ids].map((id) => ({ id, name: '' })),
      scores,
    );
    const own = table.find(({ id }) => id === you.id)!;
    const ahead = table.filter(({ rank }) => rank < own.rank).map(({ id }) => id);
    return { code: codeFor(club, you.host).code, name, you, isOnlyHost, waiting, ahead };
  });
  return { month, clubs };
}

const marksOf = ({ slow, struck }: RunMarks): RunMarks => ({
  slow: slow ? true : undefined,
  struck: struck ? true : undefined,
});

export async function readRoundRuns(
  db: D1Database,
  round: string,
  member: string,
  forHost: boolean,
): Promise<RoundRuns> {
  const sql = `
    SELECT id AS run, score, ${COUNTS} AS counts, json_extract(words, '$[0].word') AS word,
      slow AND ?3 AS slow, struck
    FROM runs WHERE round = ?1 AND member = ?2 AND status != 'hidden'
      AND EXISTS (SELECT 1 FROM entries WHERE round = ?1 AND member = ?2)
    ORDER BY finished_at`;
  const [rows] = await execute<[RoundRuns['runs']]>(db, [
    db.prepare(sql).bind(round, member, forHost),
  ]);
  return {
    runs: rows.map((row) => ({ ...withoutNulls(row), counts: !!row.counts, ...marksOf(row) })),
  };
}

/** The same results, saying who has a run that is slow or struck, and how many words each missed. */
export async function withRunMarks(
  db: D1Database,
  rounds: RoundResults[],
): Promise<RoundResults[]> {
  const sql = `
    SELECT round || '/' || member AS entry, max(slow) AS slow, max(struck) AS struck,
      count(*) FILTER (WHERE score = 0) AS zeros
    FROM runs WHERE round IN (SELECT value FROM json_each(?)) AND (slow OR struck OR score = 0)
    GROUP BY round, member`;
  const [rows] = await execute<[(RunMarks & { entry: string; zeros: number })[]]>(db, [
    db.prepare(sql).bind(JSON.stringify(rounds.map(({ id }) => id))),
  ]);
  const marks = new Map(rows.map((row) => [row.entry, row]));
  return rounds.map((round) => {
    const mark = <Row extends { id: string }>(row: Row): Row => {
      const own = marks.get(`${round.id}/${row.id}`);
      return own
        ? { ...row, ...marksOf(own), unsolved: (round.list && own.zeros) || undefined }
        : row;
    };
    return { ...round, entries: round.entries.map(mark), others: round.others.map(mark) };
  });
}

/** Those of each run of these rounds, whose player is still a member. */
export async function readMistakes(db: D1Database, rounds: Round[]): Promise<MistakeCounts[]> {
  const sql = `
    SELECT mistakes FROM entries CROSS JOIN runs USING (round, member)
    WHERE entries.round IN (SELECT value FROM json_each(?)) AND mistakes IS NOT NULL AND ${COUNTS}`;
  const [rows] = await execute<[{ mistakes: string }[]]>(db, [
    db.prepare(sql).bind(JSON.stringify(rounds.map(({ id }) => id))),
  ]);
  return rows.map(({ mistakes }) => JSON.parse(mistakes) as MistakeCounts);
}

export function saveReport(db: D1Database, run: string, report: RunReport): D1PreparedStatement {
  const words = report.words ? JSON.stringify(report.words) : null;
  const sql = 'UPDATE runs SET mistakes = ?, words = ? WHERE id = ? AND mistakes IS NULL';
  return db.prepare(sql).bind(JSON.stringify(report.mistakes), words, run);
}
