// A challenge's table: every run on its setup, from the one that began it.
import type { Board, ChallengeNews } from '../../src/lib/protocol/board-schemas';
import { LATEST_CHALLENGES } from '../../src/lib/protocol/limits';
import { placeRun } from './bests';
import { TABLE_PREFIX, tableOf } from './board-keys';
import { entriesOf, entryOf, readBoard, selectTop, type EntryRow } from './boards';
import type { StoredRun } from './runs';
import { execute, isoTime } from './sql';

/** The id of the run that began the challenge that this run is in, or would begin. */
export const rootOf = ({ id, contest }: Pick<StoredRun, 'id' | 'contest'>): string =>
  contest.mode === 'challenge' ? (contest.root ?? contest.challenge) : id;

/** Puts the first sender on their table. Few runs are ever challenged, so it waits until one is. */
export async function openTable(db: D1Database, root: string): Promise<void> {
  const sql = `
    UPDATE runs SET boards = json_insert(
      (SELECT json_group_array(json_object('board', board, 'season', season))
        FROM run_boards WHERE run = ?1),
      '$[#]', json(?2))
    WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM run_boards WHERE run = ?1 AND board = ?3)`;
  const table = tableOf(root);
  await execute(db, [
    db.prepare(sql).bind(root, JSON.stringify(table), table.board),
    placeRun(db, root),
  ]);
}

export async function hasPlayed(db: D1Database, root: string, playerId: string): Promise<boolean> {
  const sql = 'SELECT 1 FROM runs WHERE player = ?2 AND ?1 IN (id, root, challenge) LIMIT 1';
  const [rows] = await execute<[unknown[]]>(db, [db.prepare(sql).bind(root, playerId)]);
  return rows.length > 0;
}

/** Until somebody takes it up, the sender is alone on it. */
export async function readTable(
  db: D1Database,
  run: StoredRun,
  playerId?: string,
  size?: number,
): Promise<Board> {
  const board = await readBoard(db, tableOf(rootOf(run)), playerId, size);
  const stands = run.status === 'ranked' || run.reason === 'no_score';
  if (board.total || !stands || run.banned) return board;
  const { id, name, displayName, score, finishedAt, unbroken } = run;
  const entry = { rank: 1, run: id, score, unbroken };
  const you = run.playerId === playerId ? entry : undefined;
  return { ...board, total: 1, you, entries: [{ ...entry, name, displayName, finishedAt }] };
}

/** How the player's latest challenges stand. Those that nobody has answered are left out. */
export async function readChallengeNews(
  db: D1Database,
  playerId: string,
): Promise<ChallengeNews[]> {
  const selectTables = `
    SELECT substr(board, ${TABLE_PREFIX.length + 1}) AS "table", run, game,
      ${isoTime('bests.finished_at')} AS finishedAt
    FROM bests INDEXED BY bests_by_player JOIN runs ON runs.id = bests.run
    WHERE bests.player = ? AND board GLOB '${TABLE_PREFIX}*'
    ORDER BY bests.finished_at DESC LIMIT ${LATEST_CHALLENGES}`;
  const [tables] = await execute<[Omit<ChallengeNews, 'leader' | 'latest'>[]]>(db, [
    db.prepare(selectTables).bind(playerId),
  ]);
  if (tables.length === 0) return [];

  const selectLatest = db.prepare(`
    SELECT player, name, score, runs.id AS run, unbroken, ${isoTime('finished_at')} AS finishedAt
    FROM runs LEFT JOIN players ON players.id = player
    WHERE root = ? AND player != ? AND banned IS NOT TRUE
      AND (status = 'ranked' OR (status = 'unranked' AND reason = 'no_score'))
    ORDER BY finished_at DESC LIMIT 1`);
  const rows = await execute<EntryRow[][]>(
    db,
    tables.flatMap(({ table }) => [
      selectTop(db, tableOf(table), 1),
      selectLatest.bind(table, playerId),
    ]),
  );
  return tables
    .flatMap((table, index) => {
      const [[leader], [latest]] = [entriesOf(rows[2 * index]!), rows[2 * index + 1]!];
      return leader && latest ? { ...table, leader, latest: entryOf(latest) } : [];
    })
    .sort((a, b) => b.latest.finishedAt.localeCompare(a.latest.finishedAt));
}
