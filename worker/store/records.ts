import type { About } from '../../src/lib/kit/about';
import type { RecordReplays } from '../../src/lib/protocol/board-schemas';
import { periodBoard } from './board-keys';
import { orderOf } from './places';
import { REPLAY_HEAD } from './runs';
import { integer, text } from './columns';
import { execute, select } from './sql';

const REPLAY = { ...REPLAY_HEAD, run: text, score: integer, log: text };

/** Each game's record run. The logs stay packed, since unpacking them all would take too much CPU time. */
export async function readRecordReplays(db: D1Database, games: About[]): Promise<RecordReplays> {
  const sql = `
    SELECT id AS run, game, version, setup, ticks, score, (
      SELECT coalesce(group_concat(base64, ''), '')
      FROM (SELECT base64 FROM log_parts WHERE run = runs.id ORDER BY part)) AS log
    FROM runs WHERE id = (
      SELECT run FROM bests WHERE board = ? AND season = ?
      ORDER BY ${orderOf()} LIMIT 1)`;
  const boards = games.map(({ id: game, season }) => periodBoard({ game, season }, 'all', 0));
  const queries = boards.map(({ board, season }) => select(db, sql, [board, season], REPLAY));
  return { replays: (await execute(db, queries)).flat() };
}
