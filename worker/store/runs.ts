// Writes finished runs to D1, and reads them back.
import { decodeLog, encodeLog } from '../../src/lib/engine/log';
import type { Replay } from '../../src/lib/engine/rules';
import type { PlayerName, Verdict } from '../../src/lib/protocol/schemas';
import { ApiError } from '../api-error';
import { namesOf } from '../display-names';
import { placeRun } from './bests';
import type { BoardKey } from './board-keys';
import { selectBest, type Best } from './boards';
import { execute, isoTime, withoutNulls } from './sql';

const LOG_PART_LENGTH = 64 * 1024;

/** Which contest a run is in. Each field is a column of `runs`; contests.ts says what they mean. */
export type ContestId =
  { mode: 'ranked' } | { mode: 'daily'; day: string } | { mode: 'challenge'; challenge: string };

/** Whose run it is, and where it counts. */
export interface RunIdentity {
  id: string;
  playerId: string;
  game: string;
  season: number;
  contest: ContestId;
}

/** A finished run, without its log. */
export interface StoredRun extends RunIdentity, Verdict, PlayerName {
  version: number;
  setup: unknown;
  ticks: number;
  finishedAt: string;
}

/** The run was erased by its player, or pruned by the operator. */
export class RunGone extends ApiError {
  constructor(
    readonly game: string,
    pruned = false,
  ) {
    super(
      'gone',
      pruned ? 'This old run has been removed to make room.' : 'This run has been erased.',
      undefined,
      pruned ? 'pruned' : 'erased',
    );
  }
}

/** Both D1 and a referee store a contest's fields beside the run's own. This gathers them again. */
export function nestContest<Row extends object>(
  row: Row,
): Omit<Row, 'mode'> & { contest: ContestId } {
  const { mode, day, challenge, ...rest } = row as Record<string, unknown>;
  return { ...(rest as Row), contest: withoutNulls({ mode, day, challenge }) as ContestId };
}

function insertLog(db: D1Database, id: string, replay: Replay): D1PreparedStatement[] {
  const log = encodeLog(replay.inputs);
  const insert = db.prepare(
    'INSERT INTO log_parts SELECT id, ?2, ?3 FROM runs WHERE id = ?1 ON CONFLICT DO NOTHING',
  );
  return Array.from({ length: Math.ceil(log.length / LOG_PART_LENGTH) }, (_, part) =>
    insert.bind(id, part, log.slice(part * LOG_PART_LENGTH, (part + 1) * LOG_PART_LENGTH)),
  );
}

/**
 * Writes a run, its log and its board rows in one transaction, and reads its verdict back with its
 * rank. It is safe to repeat, in any order: the only change that it makes to a stored run is from
 * `off_pace` to a better verdict. A run begun before its player erased everything leaves only a
 * tombstone, and resolves to undefined.
 */
export async function recordRun(
  db: D1Database,
  run: RunIdentity & { startedAt: number; hold?: string },
  verdict: Verdict & { finishedAt: number },
  replay: Replay,
  boards: [BoardKey, ...BoardKey[]],
): Promise<Verdict | undefined> {
  const { id, playerId, game, season, contest, hold } = run;
  const { score, status, reason, finishedAt } = verdict;
  const row = withoutNulls({
    ...{ id, player: playerId, game, season, ...contest, boards: JSON.stringify(boards) },
    ...{ version: replay.version, setup: JSON.stringify(replay.setup), ticks: replay.ticks },
    ...{ score, status, reason, finished_at: finishedAt, hold },
  });
  const columns = Object.keys(row);
  const addTombstone = `
    INSERT INTO tombstones (run, game) SELECT ?, ? FROM players WHERE id = ? AND erased_at >= ?
    ON CONFLICT DO NOTHING`;
  const insert = `
    INSERT INTO runs (${columns.join()}) SELECT ${columns.map(() => '?').join()}
    WHERE NOT EXISTS (SELECT 1 FROM tombstones WHERE run = ?)
    ON CONFLICT DO UPDATE SET status = excluded.status, reason = excluded.reason
    WHERE runs.status = 'unranked' AND runs.reason = 'off_pace'`;
  const rows = await execute(db, [
    db.prepare(addTombstone).bind(id, game, playerId, run.startedAt),
    db.prepare(insert).bind(...Object.values(row), id),
    ...insertLog(db, id, replay),
    placeRun(db, id),
    ...selectVerdict(db, run, boards[0]),
  ]);
  return verdictFrom(run, rows.slice(-2) as VerdictRows);
}

type VerdictRows = [Verdict[], Best[]];

/** A banned player is told that their run is hidden, though it keeps its own status. */
function selectVerdict(db: D1Database, run: RunIdentity, board: BoardKey): D1PreparedStatement[] {
  const sql = `
    SELECT score, iif(banned AND status != 'unranked', 'hidden', status) AS status, reason
    FROM runs LEFT JOIN players ON players.id = runs.player WHERE runs.id = ?`;
  return [db.prepare(sql).bind(run.id), selectBest(db, board, run.playerId)];
}

function verdictFrom(run: RunIdentity, [[row], [best]]: VerdictRows): Verdict | undefined {
  return row && { ...withoutNulls(row), rank: best?.run === run.id ? best.rank : undefined };
}

/** A recorded run's verdict as it stands now, with its rank if it is its player's best on `board`. */
export async function readVerdict(
  db: D1Database,
  run: RunIdentity,
  board: BoardKey,
): Promise<Verdict> {
  const verdict = verdictFrom(run, await execute<VerdictRows>(db, selectVerdict(db, run, board)));
  if (!verdict) throw new RunGone(run.game);
  return verdict;
}

type RunRows = [StoredRun[], { game: string; pruned: number }[]];

/** A banned player's name is withheld. */
function selectRun(db: D1Database, id: string): D1PreparedStatement[] {
  const sql = `
    SELECT runs.id, player AS playerId, game, season, mode, day, challenge, version, setup, ticks, score,
      status, reason, iif(banned, NULL, name) AS name,
      ${isoTime('finished_at')} AS finishedAt
    FROM runs LEFT JOIN players ON players.id = runs.player WHERE runs.id = ?1`;
  return [
    db.prepare(sql).bind(id),
    db.prepare('SELECT game, pruned FROM tombstones WHERE run = ?').bind(id),
  ];
}

function runFrom([[row], [tombstone]]: RunRows): StoredRun | undefined {
  if (tombstone) throw new RunGone(tombstone.game, !!tombstone.pruned);
  return (
    row && {
      ...nestContest(withoutNulls(row)),
      ...namesOf(row.playerId, row.name),
      setup: JSON.parse(row.setup as string),
    }
  );
}

/** Throws `RunGone` if the run was erased or pruned. */
export async function readRun(db: D1Database, id: string): Promise<StoredRun | undefined> {
  return runFrom(await execute<RunRows>(db, selectRun(db, id)));
}

/** As `readRun`. The log is read in the same transaction, so no erasure can come between. */
export async function readRunWithReplay(
  db: D1Database,
  id: string,
): Promise<(StoredRun & { replay: Replay }) | undefined> {
  const [parts, ...rows] = await execute<[{ base64: string }[], ...RunRows]>(db, [
    db.prepare('SELECT base64 FROM log_parts WHERE run = ? ORDER BY part').bind(id),
    ...selectRun(db, id),
  ]);
  const run = runFrom(rows);
  if (!run) return undefined;
  const { game, version, setup, ticks, score } = run;
  const inputs = decodeLog(parts.map(({ base64 }) => base64).join(''));
  return { ...run, replay: { format: 1, game, version, setup, inputs, ticks, score } };
}

export function requireFinished<Run>(run: Run | undefined): Run {
  if (!run) throw new ApiError('not_found', 'No finished run has this id.');
  return run;
}

/** Refuses a run that is unfinished or hidden. */
export function requirePublic<Run extends StoredRun>(run: Run | undefined): Run {
  if (run?.status === 'hidden')
    throw new ApiError('gone', 'This run has been removed.', undefined, 'hidden');
  return requireFinished(run);
}

export async function readPublicRun(db: D1Database, id: string): Promise<StoredRun> {
  return requirePublic(await readRun(db, id));
}
