// Moves a round's close: when everybody has finished, or when a host ends it or changes its date.
import { RESULT_GRACE_MS } from '../../src/lib/protocol/club-limits';
import { roundRunId } from '../random';
import { integer, text, type Row } from './columns';
import { execute, hasRow, select, type Query } from './sql';

/** A quick first finisher must not shut out those whose page is still opening. */
const SHORTEST_ROUND_MS = 15_000;

/** SQL on a row of `rounds`. */
const PLANNED_CLOSE = 'opens_at + seconds * 1000';
const RUNS_REMAIN =
  'EXISTS (SELECT 1 FROM entries WHERE round = rounds.id AND finished < rounds.attempts)';
const ALL_HAVE_BEGUN = `(SELECT count(*) FROM entries WHERE round = rounds.id)
  >= (SELECT count(*) FROM members WHERE club = rounds.club)`;
/** Whoever has begun keeps their time when a round closes without them, unless a host ends it. */
const settlingAfter = (close: string, endedAt = 'ended_at'): string => `
  iif(${RUNS_REMAIN}, coalesce(${endedAt}, ${PLANNED_CLOSE}) + ${RESULT_GRACE_MS}, ${close})`;

/**
 * Follows each run that begins or ends in the live round `id`. The round closes at `now` if every
 * member has finished, and has its full time while a run remains. Once closed it stays so.
 */
export function moveClose(db: D1Database, id: string, now: number): D1PreparedStatement {
  const close = `CASE
    WHEN closes_at <= ?2 THEN closes_at
    WHEN ${RUNS_REMAIN} THEN ${PLANNED_CLOSE}
    WHEN ${ALL_HAVE_BEGUN} THEN ?2
    ELSE closes_at END`;
  const times = `(${close}, ${settlingAfter(close)})`;
  const sql = `
    UPDATE rounds SET (closes_at, settles_at) = ${times}
    WHERE id = ?1 AND (seconds IS NOT NULL OR ended_at IS NOT NULL) AND NOT cancelled
      AND (closes_at, settles_at) != ${times}`;
  return db.prepare(sql).bind(id, now);
}

/** Closes a live round without its absent members. Resolves to whether that changed anything. */
export async function closeEarly(db: D1Database, id: string, now: number): Promise<boolean> {
  const close = `max(?2, opens_at + ${SHORTEST_ROUND_MS})`;
  const sql = `
    UPDATE rounds SET closes_at = ${close}, settles_at = ${settlingAfter(close)}
    WHERE id = ?1 AND closes_at > ${close} RETURNING id`;
  return hasRow(db, sql, [id, now]);
}

const UNDER_WAY = { run: text.optional(), player: text, finished: integer };

function selectUnderWay(db: D1Database, id: string): Query<typeof UNDER_WAY> {
  const sql = `
    SELECT latest_run AS run, player, finished FROM entries JOIN rounds ON rounds.id = round
      JOIN members ON members.club = rounds.club AND members.id = member
    WHERE round = ? AND finished < begun`;
  return select(db, sql, [id], UNDER_WAY);
}

/** An entry from before `latest_run` has its run at the id that its player was dealt. */
const runsOf = (id: string, rows: Row<typeof UNDER_WAY>[]): Promise<string[]> =>
  Promise.all(rows.map(({ run, player, finished }) => run ?? roundRunId(player, id, finished)));

/** Ends a round for a host. Resolves to the runs that are under way, and to when it was first ended. */
export async function endRound(
  db: D1Database,
  id: string,
  now: number,
): Promise<{ run: string; endedAt: number }[]> {
  const end = `
    UPDATE rounds SET ended_at = ?2, opens_at = min(opens_at, ?2), closes_at = min(closes_at, ?2),
      settles_at = ${settlingAfter('min(closes_at, ?2)', '?2')}
    WHERE id = ?1 AND ended_at IS NULL AND settles_at > ?2`;
  const selectEnd = 'SELECT ended_at AS endedAt FROM rounds WHERE id = ? AND ended_at IS NOT NULL';
  const [, [ended], rows] = await execute(db, [
    db.prepare(end).bind(id, now),
    select(db, selectEnd, [id], { endedAt: integer }),
    selectUnderWay(db, id),
  ]);
  return ended ? (await runsOf(id, rows)).map((run) => ({ run, ...ended })) : [];
}

/**
 * Gives an open round another date, which opens it again if it has closed. Resolves to the runs that
 * are under way, or to undefined if the round is live or cancelled.
 */
export async function moveRound(
  db: D1Database,
  id: string,
  closesAt: number,
): Promise<string[] | undefined> {
  const move = `
    UPDATE rounds SET closes_at = ?2, settles_at = ?2 + ${RESULT_GRACE_MS}, ended_at = NULL
    WHERE id = ?1 AND seconds IS NULL AND NOT cancelled RETURNING id`;
  const [[moved], rows] = await execute(db, [
    db.prepare(move).bind(id, closesAt),
    selectUnderWay(db, id),
  ]);
  return moved ? runsOf(id, rows) : undefined;
}
