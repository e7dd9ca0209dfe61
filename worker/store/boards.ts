import { hasDaily, type About } from '../../src/lib/kit/about';
import { BOARD_SIZE, MAX_EXACT_RANK } from '../../src/lib/protocol/limits';
import { UNNAMED } from '../../src/lib/protocol/names';
import type { Board, BoardEntry, Hall } from '../../src/lib/protocol/schemas';
import { periodBoard, type BoardKey } from './board-keys';
import { execute, isoTime } from './sql';

type TopRow = Omit<BoardEntry, 'rank'>;

/** A player's best run on one board. */
export interface Best {
  run: string;
  score: number;
  finishedAt: string;
  rank: number | null;
}

/** Selects a player's `Best`. The rank counts those ahead in two index ranges: higher, and tied. */
export function selectBest(db: D1Database, key: BoardKey, playerId: string): D1PreparedStatement {
  const sql = `
    SELECT run, score, ${isoTime('finished_at')} AS finishedAt, (
      SELECT nullif(count(*), ${MAX_EXACT_RANK}) + 1 FROM (
        SELECT 1 FROM bests WHERE board = ?1 AND season = ?2 AND score > own.score
        UNION ALL
        SELECT 1 FROM bests WHERE board = ?1 AND season = ?2 AND score = own.score
          AND (finished_at, run) < (own.finished_at, own.run)
        LIMIT ${MAX_EXACT_RANK})
    ) AS rank
    FROM bests AS own WHERE board = ?1 AND season = ?2 AND player = ?3`;
  return db.prepare(sql).bind(key.board, key.season, playerId);
}

function selectTop(db: D1Database, key: BoardKey, size: number): D1PreparedStatement {
  const sql = `
    SELECT coalesce(name, ?3) AS name, score, run, ${isoTime('finished_at')} AS finishedAt
    FROM bests LEFT JOIN players ON players.id = bests.player
    WHERE board = ?1 AND season = ?2
    ORDER BY score DESC, finished_at, run LIMIT ?4`;
  return db.prepare(sql).bind(key.board, key.season, UNNAMED, size);
}

function ownEntryOf(best: Best | undefined): Board['you'] {
  return best && { score: best.score, run: best.run, rank: best.rank };
}

export async function readBoard(db: D1Database, key: BoardKey, playerId?: string): Promise<Board> {
  const [top, [best] = []] = await execute<[TopRow[], Best[]]>(db, [
    selectTop(db, key, BOARD_SIZE),
    ...(playerId ? [selectBest(db, key, playerId)] : []),
  ]);
  return {
    entries: top.map((entry, index) => ({ rank: index + 1, ...entry })),
    you: ownEntryOf(best),
  };
}

/** Each game's record, and its daily's leader and the player's own result, in one transaction. */
export async function readHall(
  db: D1Database,
  games: About[],
  now: number,
  playerId = '',
): Promise<Hall['games']> {
  const statements = games.map(({ id: game, season }) => {
    const daily = periodBoard({ game, season }, 'daily', now);
    const allTime = periodBoard({ game, season }, 'all', now);
    return [selectTop(db, allTime, 1), selectTop(db, daily, 1), selectBest(db, daily, playerId)];
  });
  const rows = await execute(db, statements.flat());
  const asFirst = (row?: TopRow): BoardEntry | undefined => row && { rank: 1, ...row };
  return games.map((about) => {
    const [[record], [leader], [own]] = rows.splice(0, 3) as [TopRow[], TopRow[], Best[]];
    const daily = hasDaily(about) ? { leader: asFirst(leader), you: ownEntryOf(own) } : undefined;
    return { game: about.id, record: asFirst(record), daily };
  });
}
