import { hasDaily, type About } from '../../src/lib/kit/about';
import { BOARD_SIZE, MAX_EXACT_RANK } from '../../src/lib/protocol/limits';
import { dayOf } from '../../src/lib/protocol/calendar';
import type { Board, BoardEntry, Hall } from '../../src/lib/protocol/schemas';
import { namesOf } from '../display-names';
import { periodBoard, type BoardKey } from './board-keys';
import { execute, isoTime } from './sql';

type TopRow = Pick<BoardEntry, 'score' | 'run' | 'finishedAt'> & NameRow & { player: string };

export interface NameRow {
  name: string | null;
}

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
    SELECT player, name, score, run, ${isoTime('finished_at')} AS finishedAt
    FROM bests LEFT JOIN players ON players.id = bests.player
    WHERE board = ?1 AND season = ?2
    ORDER BY score DESC, finished_at, run LIMIT ?3`;
  return db.prepare(sql).bind(key.board, key.season, size);
}

function ownEntryOf(best: Best | undefined): Board['you'] {
  return best && { score: best.score, run: best.run, rank: best.rank };
}

export function selectName(db: D1Database, playerId: string): D1PreparedStatement {
  return db.prepare('SELECT name FROM players WHERE id = ?').bind(playerId);
}

function entriesOf(top: TopRow[]): BoardEntry[] {
  return top.map(({ player, name, ...run }, index) => ({
    rank: index + 1,
    ...namesOf(player, name),
    ...run,
  }));
}

/** The caller's name comes along, so that their device follows a change at no further request. */
export async function readBoard(db: D1Database, key: BoardKey, playerId?: string): Promise<Board> {
  const [top, [best] = [], [own] = []] = await execute<[TopRow[], Best[], NameRow[]]>(db, [
    selectTop(db, key, BOARD_SIZE),
    ...(playerId ? [selectBest(db, key, playerId), selectName(db, playerId)] : []),
  ]);
  const me = playerId ? namesOf(playerId, own?.name) : undefined;
  return { entries: entriesOf(top), you: ownEntryOf(best), me };
}

/** Each game's record, and its daily's leader and the player's own attempt, in one transaction. */
export async function readHall(
  db: D1Database,
  games: About[],
  now: number,
  playerId = '',
): Promise<Hall> {
  const day = dayOf(now);
  const selectAttempts = db
    .prepare(
      'SELECT game, id AS run, score FROM runs WHERE player = ? AND finished_at >= ? AND day = ?',
    )
    .bind(playerId, Date.parse(day), day);
  const selectBoards = games.flatMap(({ id: game, season }) => {
    const daily = periodBoard({ game, season }, 'daily', now);
    const allTime = periodBoard({ game, season }, 'all', now);
    return [selectTop(db, allTime, 1), selectTop(db, daily, 1), selectBest(db, daily, playerId)];
  });
  type Rows = [NameRow[], { game: string; run: string; score: number }[], ...unknown[][]];
  const [[own], attempts, ...boards] = await execute<Rows>(db, [
    selectName(db, playerId),
    selectAttempts,
    ...selectBoards,
  ]);
  return {
    day,
    me: playerId ? namesOf(playerId, own?.name) : undefined,
    games: games.map((about) => {
      const [allTime, today, [best]] = boards.splice(0, 3) as [TopRow[], TopRow[], Best[]];
      const attempt = attempts.find(({ game }) => game === about.id);
      const played = attempt && { run: attempt.run, score: attempt.score };
      const daily = { leader: entriesOf(today)[0], you: ownEntryOf(best), played };
      const [record] = entriesOf(allTime);
      return { game: about.id, record, daily: hasDaily(about) ? daily : undefined };
    }),
  };
}
