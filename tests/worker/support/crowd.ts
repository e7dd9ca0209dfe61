import { periodBoard } from '../../../worker/store/board-keys';
import { readBoard } from '../../../worker/store/boards';

const PLACES =
  'WITH RECURSIVE places(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM places WHERE n < ?1)';

/** Given a count, stores that many named players, each with a Colorstack run. Scores tie in tens. */
export const CROWD_SQL = [
  `${PLACES} INSERT INTO players (id, name) SELECT 'player ' || n, 'Name' FROM places`,
  `${PLACES} INSERT INTO runs
     (id, player, game, version, season, mode, setup, ticks, score, status, finished_at)
   SELECT 'run ' || n, 'player ' || n, 'colorstack', 1, 1, 'ranked', '{}', 1,
     1 + (CAST(?1 AS INTEGER) - n) / 10, 'ranked', n FROM places`,
  `INSERT INTO bests (board, season, player, run, score, finished_at)
   SELECT 'colorstack/all', 1, player, id, score, finished_at FROM runs
   WHERE game = 'colorstack' AND finished_at <= ?1`,
];

/** The player's entry on the crowd's board, and the rows that D1 bills for reading the board. */
export async function readCrowdsBoard(db, player) {
  let rows = 0;
  const counting = {
    prepare: (sql) => db.prepare(sql),
    async batch(statements) {
      const results = await db.batch(statements);
      for (const { meta } of results) rows += meta.rows_read;
      return results;
    },
  };
  const board = periodBoard({ game: 'colorstack', season: 1 }, 'all', 0);
  const { entries, you } = await readBoard(counting, board, player);
  if (entries.length < 5 || (player && !you)) throw new Error('The crowd is not on the board.');
  return { rows, you };
}
