// Keeps `entries` and `score_sheets` in step with the runs. Each statement works its figures out
// afresh, so it is safe to repeat, and also serves when the operator hides or restores a run.
// Triggers remove the results of a cancelled round and of a member who has left.
import { z } from 'zod';
import { monthOf } from '../../src/lib/protocol/calendar';
import { integer, json, text, type Row } from './columns';
import { execute, readAll, select, type Query } from './sql';

/** With 200 members, a sheet of so many rounds takes 70 KB. D1 restores statements of up to 100. */
const ROUNDS_PER_SHEET = 8;

/** SQL on a row of `runs`. In a club a score of 0 is a result too. */
export const COUNTS = `(
  (status = 'ranked' OR (status = 'unranked' AND reason = 'no_score')) AND struck IS NOT TRUE)`;

/** SQL on a row of `rounds`. */
const SHEET_PART = `rounds.number / ${ROUNDS_PER_SHEET}`;
const SHEET_KEY = "iif(list OR word_count, 'list', rounds.game) || '/' || rounds.id";
/** SQL on an entry and its round. Points are worked out from sheets, so in a calm round all are level. */
const SHEET_SCORE = 'iif(calm AND score IS NOT NULL, 0, score)';

/** In a patch, a null removes its key. */
const PATCH_SHEET = 'ON CONFLICT DO UPDATE SET scores = json_patch(scores, excluded.scores)';

/** Brings a member's result in a round up to date with their runs. */
export function tallyRound(db: D1Database, round: string, member: string): D1PreparedStatement[] {
  const own = 'FROM runs WHERE round = ?1 AND member = ?2';
  // An earlier key of the seat may have erased its runs, so a count of them can fall short.
  const latestHasEnded = `EXISTS (
    SELECT 1 FROM runs WHERE id = latest_run UNION ALL SELECT 1 FROM tombstones WHERE run = latest_run)`;
  const updateEntry = `
    UPDATE entries SET
      (finished, score) = (
        SELECT max(entries.finished, count(*), iif(${latestHasEnded}, begun, 0)),
          iif((SELECT list FROM rounds WHERE id = ?1),
          sum(score) FILTER (WHERE ${COUNTS}), max(score) FILTER (WHERE ${COUNTS})) ${own}),
      run = (SELECT id ${own} AND ${COUNTS} ORDER BY score DESC, finished_at LIMIT 1)
    WHERE round = ?1 AND member = ?2`;
  const updateSheet = `
    INSERT INTO score_sheets
    SELECT club, day, ${SHEET_PART}, json_object(member, json_object(${SHEET_KEY}, ${SHEET_SCORE}))
    FROM entries JOIN rounds ON rounds.id = round WHERE round = ?1 AND member = ?2 ${PATCH_SHEET}`;
  return [updateEntry, updateSheet].map((sql) => db.prepare(sql).bind(round, member));
}

/** Takes a run's result out of its round, or puts it back. Resolves to whether the round has it. */
export async function strikeRun(
  db: D1Database,
  round: string,
  run: string,
  struck: boolean,
): Promise<boolean> {
  const sql = 'SELECT member FROM runs WHERE id = ? AND round = ?';
  const [row] = await readAll(db, sql, [run, round], { member: text });
  if (!row) return false;
  await execute(db, [
    db.prepare('UPDATE runs SET struck = ? WHERE id = ?').bind(struck, run),
    ...tallyRound(db, round, row.member),
  ]);
  return true;
}

/** The SQL that copies the scores of the dailies that meet `condition` to the seats that entered them. */
function copyDailies(condition: string): string {
  return `
    INSERT INTO score_sheets
    SELECT club, runs.day, 0, json_object(entered.member,
      json_group_object(runs.game || '/daily', iif(${COUNTS}, score, NULL)))
    FROM runs CROSS JOIN daily_entries AS entered INDEXED BY daily_entries_by_run ON run = runs.id
    WHERE ${condition} GROUP BY club, runs.day, entered.member ${PATCH_SHEET}`;
}

/** Enters the dailies that meet `condition` for their player's seats, and copies their scores. */
function tallyDailies(
  db: D1Database,
  condition: string,
  ...values: string[]
): D1PreparedStatement[] {
  // A seat's first attempt stands, whichever key played it.
  const enter = `
    INSERT INTO daily_entries SELECT club, members.id, day, game, runs.id
    FROM runs CROSS JOIN members USING (player) WHERE ${condition} ON CONFLICT DO NOTHING`;
  return [enter, copyDailies(condition)].map((sql) => db.prepare(sql).bind(...values));
}

/** Puts a daily's score on the sheets of its player's clubs. */
export function tallyDaily(db: D1Database, run: string): D1PreparedStatement[] {
  return tallyDailies(db, 'runs.id = ?', run);
}

/** Fills in the scores of the held dailies that the run `voucher` has let through. */
export function copyDailiesVouchedFor(db: D1Database, voucher: string): D1PreparedStatement {
  return db.prepare(copyDailies('runs.vouched_by = ?')).bind(voucher);
}

/** A new member brings along this month's dailies. */
export async function bringDailies(
  db: D1Database,
  club: string,
  playerId: string,
  now: number,
): Promise<void> {
  const condition = 'player = ? AND runs.day >= ? AND club = ?';
  await execute(db, tallyDailies(db, condition, playerId, `${monthOf(now)}-01`, club));
}

/** A member's result in a round. */
export const ENTRY = {
  round: text,
  member: text,
  begun: integer,
  finished: integer,
  score: integer.optional(),
  run: text.optional(),
};
export type EntryRow = Row<typeof ENTRY>;

/** `scores` is by member, and then by `SHEET_KEY`. */
const SHEET = { day: text, scores: json(z.record(text, z.record(text, integer.nullable()))) };
export type SheetRow = Row<typeof SHEET>;
type SheetQuery = Query<typeof SHEET>;

/** The sheets of the months `from` to `to`. */
export function selectSheets(db: D1Database, club: string, from: string, to = from): SheetQuery {
  const sql = 'SELECT day, scores FROM score_sheets WHERE club = ? AND day BETWEEN ? AND ?';
  return select(db, sql, [club, `${from}-01`, `${to}-31`], SHEET);
}

/** SQL on a row of `rounds`: it is of the same evening as the round `latest`, and not after it. */
const IN_EVENING = `
  rounds.club = latest.club AND rounds.evening = latest.evening
  AND rounds.day BETWEEN date(latest.evening / 1000 - 60, 'unixepoch') AND latest.day
  AND (rounds.day, rounds.number) <= (latest.day, latest.number)`;

/** The ids of the rounds of an evening up to the round `id`, and then the sheets that hold them. */
export function selectEvening(
  db: D1Database,
  id: string,
): [Query<{ id: typeof text }>, SheetQuery] {
  const rounds = `FROM rounds AS latest CROSS JOIN rounds ON ${IN_EVENING} WHERE latest.id = ?`;
  const sheets = `
    SELECT day, scores FROM score_sheets
    WHERE (club, day, part) IN (SELECT rounds.club, rounds.day, ${SHEET_PART} ${rounds})`;
  return [
    select(db, `SELECT rounds.id ${rounds}`, [id], { id: text }),
    select(db, sheets, [id], SHEET),
  ];
}
