// Reads finished runs from D1.
import { decodeLog } from '../../src/lib/engine/log';
import type { Replay } from '../../src/lib/engine/rules';
import type { PlayerName, RunSummary, Verdict } from '../../src/lib/protocol/schemas';
import { ApiError } from '../api-error';
import { namesOf } from '../display-names';
import { sealOf } from './places';
import { execute, isoTime, withoutNulls } from './sql';

/** SQL on a row of `runs`. Only a run from before the column needs the count. */
export const RUNS_BEFORE = `coalesce(runs.runs_before, (
  SELECT count(*) FROM runs AS earlier
  WHERE earlier.player = runs.player AND earlier.finished_at < runs.finished_at))`;
const SCHEDULE = `(
  SELECT json_object('club', club, 'closesAt', closes_at, 'settlesAt', settles_at)
  FROM rounds WHERE rounds.id = runs.round)`;
const IS_REVIEWED = `EXISTS (
  SELECT 1 FROM acts WHERE acts.player = runs.player AND acts.run = runs.id
    AND kind IN ('approve', 'dismiss', 'restore'))`;

export interface RoundId {
  mode: 'round';
  round: string;
  member: string;
  /** From the round's own row, so it is missing once the club has been deleted. */
  schedule?: {
    club: string;
    closesAt: number;
    settlesAt: number;
    seconds?: number;
    endedAt?: number;
    /** Of a member's later runs in it: when their first began. */
    begunAt?: number;
  };
}

/** Which contest a run is in. Each field is a column of `runs`; contests.ts says what they mean. */
export type ContestId =
  | { mode: 'ranked' }
  | { mode: 'daily'; day: string }
  /** An earlier release stored no `root`. Only the referee keeps `repeat`. */
  | { mode: 'challenge'; challenge: string; root?: string; repeat?: true }
  | RoundId;

/** Whose run it is, and where it counts. */
export interface RunIdentity {
  id: string;
  playerId: string;
  game: string;
  season: number;
  contest: ContestId;
}

/** A finished run, without its log. */
export interface StoredRun
  extends RunIdentity, Verdict, PlayerName, Pick<RunSummary, 'runsBefore' | 'reviewed'> {
  banned: boolean;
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
  const { mode, day, challenge, root, repeat, round, member, schedule, ...rest } = row as Record<
    string,
    unknown
  >;
  return {
    ...(rest as Row),
    contest: withoutNulls({
      mode,
      day,
      challenge,
      root,
      repeat,
      round,
      member,
      schedule,
    }) as ContestId,
  };
}

type RunRows = [(StoredRun & { schedule: string })[], { game: string; pruned: number }[]];

/** A banned player's name is withheld. */
function selectRun(db: D1Database, id: string): D1PreparedStatement[] {
  const sql = `
    SELECT runs.id, player AS playerId, game, season, mode, day, challenge, version, setup, ticks, score,
      status, reason, root, break_ms AS breakMs, pauses, unbroken, banned, iif(banned, NULL, name) AS name,
      round, member, ${SCHEDULE} AS schedule, ${RUNS_BEFORE} AS runsBefore, ${IS_REVIEWED} AS reviewed,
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
      ...nestContest(withoutNulls({ ...row, schedule: JSON.parse(row.schedule) })),
      ...namesOf(row.playerId, row.name),
      ...{ unbroken: sealOf(row.unbroken), reviewed: !!row.reviewed, banned: !!row.banned },
      setup: JSON.parse(row.setup as string),
    }
  );
}

/** Throws `RunGone` if the run was erased or pruned. */
export async function readRun(db: D1Database, id: string): Promise<StoredRun | undefined> {
  return runFrom(await execute<RunRows>(db, selectRun(db, id)));
}

export type RunWithLog = StoredRun & { log: string };

/** As `readRun`. The log is read in the same transaction, so no erasure can come between. */
export async function readRunWithLog(db: D1Database, id: string): Promise<RunWithLog | undefined> {
  const [parts, ...rows] = await execute<[{ base64: string }[], ...RunRows]>(db, [
    db.prepare('SELECT base64 FROM log_parts WHERE run = ? ORDER BY part').bind(id),
    ...selectRun(db, id),
  ]);
  const run = runFrom(rows);
  return run && { ...run, log: parts.map(({ base64 }) => base64).join('') };
}

export function replayOf({ game, version, setup, log, ticks, score }: RunWithLog): Replay {
  return { format: 1, game, version, setup, inputs: decodeLog(log), ticks, score };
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
