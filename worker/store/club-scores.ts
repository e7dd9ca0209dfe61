// Keeps `entries` and `score_sheets` in step with the runs. Each statement works its figures out
// afresh, so it is safe to repeat, and also serves when the operator hides or restores a run.
import { monthOf } from '../../src/lib/protocol/calendar';
import { RESULT_GRACE_MS } from '../../src/lib/protocol/club-limits';
import { execute } from './sql';

/** With 200 members, a sheet of so many rounds takes 70 KB. D1 restores statements of up to 100. */
const ROUNDS_PER_SHEET = 8;
/** A quick first finisher must not shut out those whose page has only just heard of the round. */
const SHORTEST_ROUND_MS = 15_000;

/** SQL on a row of `runs`. In a club a score of 0 is a result too. */
export const COUNTS = "(status = 'ranked' OR (status = 'unranked' AND reason = 'no_score'))";

/** SQL on a row of `rounds`. */
const SHEET_PART = `rounds.number / ${ROUNDS_PER_SHEET}`;
const SHEET_KEY = "iif(list, 'list', rounds.game) || '/' || rounds.id";

/** In a patch, a null removes its key. */
const PATCH_SHEET = 'ON CONFLICT DO UPDATE SET scores = json_patch(scores, excluded.scores)';

/**
 * Closes the live round `id` at `now` if all who began have finished, and otherwise puts it back to
 * its full time. A round that has closed stays so, and only stops waiting for late results.
 */
export function moveClose(db: D1Database, id: string, now: number): D1PreparedStatement {
  const sql = `
    WITH state AS (
      SELECT opens_at + seconds * 1000 AS planned, closes_at > ?2 AS is_open,
        EXISTS (SELECT 1 FROM entries WHERE round = ?1 AND finished < begun) AS anybody_plays,
        EXISTS (SELECT 1 FROM entries WHERE round = ?1 AND finished < attempts) AS runs_remain
      FROM rounds WHERE id = ?1 AND seconds IS NOT NULL AND NOT cancelled
    ), closing AS (
      SELECT anybody_plays, CASE
        WHEN NOT is_open THEN closes_at
        WHEN runs_remain THEN planned
        WHEN (SELECT count(*) FROM entries WHERE round = ?1)
          >= (SELECT count(*) FROM members WHERE club = rounds.club) THEN ?2
        ELSE min(planned, max(?2, opens_at + ${SHORTEST_ROUND_MS})) END AS at
      FROM state, rounds WHERE id = ?1
    ), times AS (SELECT at, at + iif(anybody_plays, ${RESULT_GRACE_MS}, 0) AS settling FROM closing)
    UPDATE rounds SET closes_at = at, settles_at = settling FROM times
    WHERE id = ?1 AND (closes_at, settles_at) != (at, settling)`;
  return db.prepare(sql).bind(id, now);
}

/** Brings a member's result in a round up to date with their runs. */
export function tallyRound(db: D1Database, round: string, member: string): D1PreparedStatement[] {
  const own = 'FROM runs WHERE round = ?1 AND member = ?2';
  const updateEntry = `
    UPDATE entries SET
      (finished, score) = (
        SELECT max(entries.finished, count(*)), iif((SELECT list FROM rounds WHERE id = ?1),
          sum(score) FILTER (WHERE ${COUNTS}), max(score) FILTER (WHERE ${COUNTS})) ${own}),
      run = (SELECT id ${own} AND ${COUNTS} ORDER BY score DESC, finished_at LIMIT 1)
    WHERE round = ?1 AND member = ?2`;
  const updateSheet = `
    INSERT INTO score_sheets
    SELECT club, day, ${SHEET_PART}, json_object(member, json_object(${SHEET_KEY}, score))
    FROM entries JOIN rounds ON rounds.id = round WHERE round = ?1 AND member = ?2 ${PATCH_SHEET}`;
  return [updateEntry, updateSheet].map((sql) => db.prepare(sql).bind(round, member));
}

function copyDailies(condition: string): string {
  return `
    INSERT INTO score_sheets
    SELECT club, day, 0,
      json_object(members.id, json_group_object(game || '/daily', iif(${COUNTS}, score, NULL)))
    FROM runs CROSS JOIN members USING (player) WHERE ${condition}
    GROUP BY club, day ${PATCH_SHEET}`;
}

/** Puts a daily's score on the sheets of its player's clubs. */
export function tallyDaily(db: D1Database, run: string): D1PreparedStatement[] {
  return [db.prepare(copyDailies('runs.id = ?')).bind(run)];
}

/** A new member brings along this month's dailies. */
export async function bringDailies(
  db: D1Database,
  club: string,
  playerId: string,
  now: number,
): Promise<void> {
  const sql = copyDailies('player = ? AND day >= ? AND club = ?');
  await execute(db, [db.prepare(sql).bind(playerId, `${monthOf(now)}-01`, club)]);
}

export function removeRoundScores(db: D1Database, id: string): D1PreparedStatement {
  const sql = `
    UPDATE score_sheets SET scores = json_patch(scores, (
      SELECT json_group_object(member, json_object(${SHEET_KEY}, NULL))
      FROM entries JOIN rounds ON rounds.id = round WHERE round = ?1))
    WHERE (club, day, part) = (SELECT club, day, ${SHEET_PART} FROM rounds WHERE id = ?1)`;
  return db.prepare(sql).bind(id);
}

export interface SheetRow {
  day: string;
  scores: string;
}

/** The sheets of the months `from` to `to`. */
export function selectSheets(
  db: D1Database,
  club: string,
  from: string,
  to = from,
): D1PreparedStatement {
  const sql = 'SELECT day, scores FROM score_sheets WHERE club = ? AND day BETWEEN ? AND ?';
  return db.prepare(sql).bind(club, `${from}-01`, `${to}-31`);
}

/** SQL on a row of `rounds`: it is of the same evening as the round `latest`, and not after it. */
const IN_EVENING = `
  rounds.club = latest.club AND rounds.evening = latest.evening
  AND rounds.day BETWEEN date(latest.evening / 1000 - 60, 'unixepoch') AND latest.day
  AND (rounds.day, rounds.number) <= (latest.day, latest.number)`;

/** The ids of the rounds of an evening up to the round `id`, and then the sheets that hold them. */
export function selectEvening(db: D1Database, id: string): D1PreparedStatement[] {
  const rounds = `FROM rounds AS latest CROSS JOIN rounds ON ${IN_EVENING} WHERE latest.id = ?`;
  return [
    `SELECT rounds.id ${rounds}`,
    `SELECT day, scores FROM score_sheets
      WHERE (club, day, part) IN (SELECT rounds.club, rounds.day, ${SHEET_PART} ${rounds})`,
  ].map((sql) => db.prepare(sql).bind(id));
}
