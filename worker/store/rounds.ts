// A club's rounds: setting, listing, entering and cancelling one.
import type { WordSetup } from '../../src/lib/engine/word-setup';
import type { WordEntry } from '../../src/lib/engine/words';
import { dayOf } from '../../src/lib/protocol/calendar';
import { MAX_ROUNDS_PER_DAY, RESULT_GRACE_MS } from '../../src/lib/protocol/club-limits';
import { Round } from '../../src/lib/protocol/club-schemas';
import { ApiError } from '../api-error';
import { newRunId } from '../random';
import { selectItem, writeList } from './lists';
import { moveClose } from './round-times';
import { roundWordsFrom, selectRoundWords, withoutEntries } from './round-words';
import { anyJson, flag, integer, text, time, type Row } from './columns';
import { execute, readAll, select, type Query } from './sql';
import { countWordDealt } from './word-lists';

/** Live rounds with no longer a break between them make one evening. */
const EVENING_BREAK_MS = 60 * 60_000;
/** A club's state lists this many of the latest rounds, and as many open ones as a day can add. */
const LATEST_ROUNDS = 10;

export const ROUND_COLUMNS = `
  rounds.id, game, nullif(options, 'null') AS options, attempts, list, seconds, cancelled,
  opens_at AS opensAt, closes_at AS closesAt, settles_at AS settlesAt, ended_at AS endedAt,
  list_title AS words, word_count AS wordCount, calm, missed_in AS missedIn`;
export const ROUND = {
  ...Round.shape,
  options: anyJson.optional(),
  list: flag,
  calm: flag.transform((isSet) => isSet || undefined).optional(),
  cancelled: flag,
  opensAt: time,
  closesAt: time,
  settlesAt: time,
  endedAt: time.optional(),
};
const NEWEST_FIRST = 'day DESC, number DESC';

export interface WordPlan {
  setup: WordSetup;
  /** The round's own copy of the list. */
  copy: WordEntry[];
  list?: { id: string; title: string };
  /** Its one word is the next of the list. */
  usesNextWord?: boolean;
  missedIn?: string;
}

export interface RoundPlan extends Pick<Round, 'game' | 'options' | 'attempts' | 'seconds'> {
  version: number;
  /** It has either a setup or words. */
  setup?: unknown;
  words?: WordPlan;
  opensAt: number;
  closesAt: number;
}

/** For the columns from `word_count` to `missed_in`. */
function wordValues(words?: WordPlan): unknown[] {
  const { setup, list, missedIn } = words ?? {};
  const stored = setup && JSON.stringify(withoutEntries(setup));
  const counts = [setup?.words.length, setup?.others?.length];
  return [...counts, stored, list?.id, list?.title, setup?.calm, missedIn].map((it) => it ?? null);
}

export async function insertRound(
  db: D1Database,
  club: string,
  plan: RoundPlan,
  now: number,
): Promise<Round> {
  const { game, version, options, attempts, seconds, opensAt, closesAt, words } = plan;
  const id = newRunId();
  const latestLive = `FROM rounds WHERE club = ?2 AND seconds IS NOT NULL ORDER BY ${NEWEST_FIRST} LIMIT 1`;
  const lastEvening = `(SELECT iif(closes_at > ?10 - ${EVENING_BREAK_MS}, evening, NULL) ${latestLive})`;
  const isUnderWay = `(SELECT closes_at > ?12 ${latestLive}) IS TRUE`;
  const next =
    'SELECT coalesce(max(number) + 1, 0) AS next FROM rounds WHERE club = ?2 AND day = ?9';
  const sql = `
    INSERT INTO rounds (id, club, game, version, options, attempts, list, seconds, day,
      opens_at, closes_at, settles_at, evening, number,
      word_count, other_count, setup, list_id, list_title, calm, missed_in)
    SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?11 + ${RESULT_GRACE_MS},
      iif(?8 IS NULL, NULL, coalesce(${lastEvening}, ?10)), next, ?13, ?14, ?15, ?16, ?17, ?18, ?19
    FROM (${next})
    WHERE next < ${MAX_ROUNDS_PER_DAY} AND (?8 IS NULL OR NOT ${isUnderWay}) RETURNING ${ROUND_COLUMNS}`;
  const day = dayOf(now);
  const values = [JSON.stringify(options ?? null), attempts, false, seconds ?? null, day];
  const rest = [opensAt, closesAt, now, ...wordValues(words)];
  const selectCount =
    'SELECT coalesce(max(number) + 1, 0) AS rounds FROM rounds WHERE club = ? AND day = ?';
  const [[round], [today]] = await execute(db, [
    select(db, sql, [id, club, game, version, ...values, ...rest], ROUND),
    select(db, selectCount, [club, day], { rounds: integer }),
    writeList(db, id, words?.copy ?? [plan.setup]),
    words?.usesNextWord ? countWordDealt(db, words.list!.id, id) : [],
  ]);
  if (round) return round;
  if (today!.rounds < MAX_ROUNDS_PER_DAY) {
    throw new ApiError('round_under_way', 'A live round is under way. End or cancel it first.');
  }
  const message = `A club can set ${MAX_ROUNDS_PER_DAY} rounds a day. The day turns at midnight UTC.`;
  throw new ApiError('too_many_rounds', message);
}

/** SQL for the ids of the rounds that a club's state lists, given the club `?1` and the time `?2`. */
const CURRENT_ROUNDS = `
  SELECT id FROM (SELECT id FROM rounds WHERE club = ?1 ORDER BY ${NEWEST_FIRST} LIMIT ${LATEST_ROUNDS})
  UNION SELECT id FROM (
    SELECT id FROM rounds INDEXED BY open_rounds
    WHERE club = ?1 AND seconds IS NULL AND closes_at > ?2 AND NOT cancelled
    ORDER BY closes_at LIMIT ${MAX_ROUNDS_PER_DAY})`;

export function selectCurrentRounds(
  db: D1Database,
  club: string,
  now: number,
): Query<typeof ROUND> {
  const sql = `SELECT ${ROUND_COLUMNS} FROM rounds WHERE id IN (${CURRENT_ROUNDS}) ORDER BY ${NEWEST_FIRST}`;
  return select(db, sql, [club, now], ROUND);
}

/** How many runs a member has finished in each of those rounds. */
export async function readPlayed(
  db: D1Database,
  club: string,
  member: string,
  now: number,
): Promise<Record<string, number>> {
  const sql = `SELECT round, finished FROM entries WHERE round IN (${CURRENT_ROUNDS}) AND member = ?3`;
  const rows = await readAll(db, sql, [club, now, member], { round: text, finished: integer });
  return Object.fromEntries(rows.map(({ round, finished }) => [round, finished]));
}

/** Its row's `waiting` counts the rounds that a member can play and has not got through once. */
export function selectWaiting(
  db: D1Database,
  club: string,
  member: string,
  now: number,
): Query<{ waiting: typeof integer }> {
  const sql = `
    SELECT count(*) AS waiting FROM rounds LEFT JOIN entries ON round = id AND member = ?3
    WHERE id IN (${CURRENT_ROUNDS}) AND closes_at > ?2 AND NOT cancelled
      AND coalesce(finished, 0) < iif(list, attempts, 1)`;
  return select(db, sql, [club, now, member], { waiting: integer });
}

/** Newest first, without the cancelled. `month` may be `*`, for all. */
export async function readRounds(
  db: D1Database,
  club: string,
  month: string,
  limit = -1,
): Promise<Round[]> {
  const sql = `
    SELECT ${ROUND_COLUMNS} FROM rounds WHERE club = ? AND day BETWEEN ? AND ? AND NOT cancelled
    ORDER BY ${NEWEST_FIRST} LIMIT ?`;
  const days = month === '*' ? ['0', '9'] : [`${month}-01`, `${month}-31`];
  return readAll(db, sql, [club, ...days, limit], ROUND);
}

/** A round as one player finds it. */
const ROUND_FOR_PLAYER = {
  ...ROUND,
  club: text,
  version: integer,
  member: text.optional(),
  hasCard: flag,
  /** Their finished runs in it: under this seat or, unless it has a card, an earlier one. */
  finished: integer,
  /** The run that their seat has begun and not finished, with this key or an earlier one. */
  openRun: text.optional(),
  /** When their seat began its first run. */
  begunAt: integer.optional(),
};
type RoundForPlayer = Row<typeof ROUND_FOR_PLAYER>;

export async function readRoundFor(
  db: D1Database,
  id: string,
  playerId: string,
): Promise<RoundForPlayer | undefined> {
  const sql = `
    SELECT ${ROUND_COLUMNS}, rounds.club, version, members.id AS member, max(coalesce(finished, 0), (
      SELECT count(*) FROM runs INDEXED BY runs_by_player
      WHERE player = ?2 AND finished_at >= opens_at AND round = ?1 AND card IS NULL)) AS finished,
      card IS NOT NULL AS hasCard,
      iif(finished < begun, latest_run, NULL) AS openRun, begun_at AS begunAt
    FROM rounds LEFT JOIN members ON members.club = rounds.club AND members.player = ?2
      LEFT JOIN entries ON entries.round = rounds.id AND entries.member = members.id
    WHERE rounds.id = ?1`;
  const [round] = await readAll(db, sql, [id, playerId], ROUND_FOR_PLAYER);
  return round;
}

/**
 * Notes that the member's next run has begun, and resolves to its setup. That is undefined if the
 * round has been cancelled meanwhile, or the member removed.
 */
export async function beginEntry(
  db: D1Database,
  { id, club, member, list, finished, wordCount }: RoundForPlayer,
  run: string,
  now: number,
): Promise<unknown> {
  const begin = `
    INSERT INTO entries (round, member, begun, finished, latest_run, begun_at)
    VALUES (?1, ?2, ?3 + 1, ?3, ?4, ?5)
    ON CONFLICT DO UPDATE SET begun = excluded.begun, latest_run = ?4
    WHERE excluded.begun > begun OR latest_run IS NULL`;
  const [, [entry], [stored], parts] = await execute(db, [
    db.prepare(begin).bind(id, member, finished, run, now),
    db.prepare('SELECT 1 FROM entries WHERE round = ? AND member = ?').bind(id, member),
    wordCount ? [] : selectItem(db, id, list ? finished : 0),
    wordCount ? selectRoundWords(db, club, id, 'setup') : [],
    moveClose(db, id, now),
  ]);
  return entry && (stored?.item ?? roundWordsFrom(parts)?.setup);
}

/** Its row stays, so that a member's page can say what became of it. */
export async function cancelRound(db: D1Database, id: string, now: number): Promise<void> {
  const sql = `
    UPDATE rounds SET cancelled = TRUE, closes_at = min(closes_at, ?2), settles_at = min(settles_at, ?2)
    WHERE id = ?1`;
  await execute(db, [db.prepare(sql).bind(id, now)]);
}
