// Clubs themselves: founding, finding, changing and deleting one.
import { cleanCode } from '../../src/lib/protocol/club-code';
import { MAX_CLUBS_PER_PLAYER } from '../../src/lib/protocol/club-limits';
import { showsEverybody, SMALL_CLUB } from '../../src/lib/protocol/club-places';
import type { FoundClubs, Member } from '../../src/lib/protocol/club-schemas';
import { ADMIN_PAGE_SIZE } from '../../src/lib/protocol/limits';
import { foldName } from '../../src/lib/protocol/names';
import { ApiError } from '../api-error';
import { newClubCode, newMemberId, newSeed } from '../random';
import { flag, integer, text, time, type Row } from './columns';
import { execute, readAll } from './sql';

const FACE = { code: text, name: text, open: flag };
/** `formerCode` is one of the codes that it has had, if a host has ever changed it. */
const CLUB = { ...FACE, id: text, dailies: flag, showAll: flag, formerCode: text.optional() };
export type StoredClub = Row<typeof CLUB>;

/** A club, and who the caller is in it. */
export interface Visit {
  club: StoredClub;
  you?: Member;
}

const CLUB_WITH_CODE = '(SELECT id FROM clubs WHERE code = ?1)';
const CLUB_THAT_HAD_CODE = '(SELECT club FROM former_codes WHERE code = ?1)';

/** The ways to name a club: SQL on its row, given `?1`. */
const FOUND_BY = {
  id: 'clubs.id = ?1',
  code: 'clubs.code = ?1',
  anyCode: `clubs.id = coalesce(${CLUB_WITH_CODE}, ${CLUB_THAT_HAD_CODE})`,
  round: 'clubs.id = (SELECT club FROM rounds WHERE id = ?1)',
};

const VISIT = {
  ...CLUB,
  member: text.optional(),
  memberName: text.optional(),
  host: flag.optional(),
};

const SELECT_VISITS = `
  SELECT clubs.id, code, clubs.name, open, dailies, show_all AS showAll,
    members.id AS member, members.name AS memberName, host,
    (SELECT code FROM former_codes WHERE club = clubs.id LIMIT 1) AS formerCode`;

export async function readVisit(
  db: D1Database,
  by: keyof typeof FOUND_BY,
  value: string,
  playerId = '',
): Promise<Visit | undefined> {
  const sql = `${SELECT_VISITS}
    FROM clubs LEFT JOIN members ON members.club = clubs.id AND player = ?2 WHERE ${FOUND_BY[by]}`;
  const [row] = await readAll(db, sql, [value, playerId], VISIT);
  if (!row) return undefined;
  const { member, memberName = '', host = false, ...club } = row;
  return { club, you: member ? { id: member, name: memberName, host } : undefined };
}

export async function readMemberships(
  db: D1Database,
  playerId: string,
): Promise<(Required<Visit> & { isOnlyHost: boolean; seesAll: boolean })[]> {
  const sql = `${SELECT_VISITS},
    CASE WHEN host THEN (SELECT sum(host) FROM members WHERE club = clubs.id) END AS hosts,
    (SELECT count(*) FROM (SELECT 1 FROM members WHERE club = clubs.id LIMIT ${SMALL_CLUB + 1})) AS size
    FROM members JOIN clubs ON clubs.id = members.club WHERE player = ? ORDER BY search_key`;
  const columns = {
    ...CLUB,
    member: text,
    memberName: text,
    host: flag,
    hosts: integer.optional(),
    size: integer,
  };
  const rows = await readAll(db, sql, [playerId], columns);
  return rows.map(({ member, memberName, host, hosts, size, ...club }) => ({
    club,
    you: { id: member, name: memberName, host },
    isOnlyHost: hosts === 1,
    seesAll: host || showsEverybody(club.showAll, size),
  }));
}

/** SQL: the player, given as SQL, may join one more club. */
export const hasRoomForClub = (player: string): string =>
  `(SELECT count(*) FROM members WHERE player = ${player}) < ${MAX_CLUBS_PER_PLAYER}`;

export function tooManyClubs(): ApiError {
  const message = `A player can be in ${MAX_CLUBS_PER_PLAYER} clubs. Leave one first.`;
  return new ApiError('too_many_clubs', message);
}

/** If the code is taken, which is all but impossible, the request fails and can be repeated. */
export async function insertClub(
  db: D1Database,
  name: string,
  host: { playerId: string; name: string },
  now: number,
): Promise<StoredClub> {
  const club = {
    id: newSeed(),
    code: newClubCode(),
    name,
    open: true,
    dailies: true,
    showAll: false,
  };
  const addClub = `
    INSERT INTO clubs (id, code, name, search_key, created_at)
    SELECT ?1, ?2, ?3, ?4, ?5 WHERE ${hasRoomForClub('?6')} RETURNING id`;
  const addHost = `
    INSERT INTO members (club, id, player, name, name_key, host, number)
    SELECT id, ?2, ?3, ?4, ?5, TRUE, 0 FROM clubs WHERE id = ?1`;
  const [added] = await execute(db, [
    db.prepare(addClub).bind(club.id, club.code, name, foldName(name), now, host.playerId),
    db.prepare(addHost).bind(club.id, newMemberId(), host.playerId, host.name, foldName(host.name)),
  ]);
  if (added.length === 0) throw tooManyClubs();
  return club;
}

/** Changes the fields that are given. */
export async function updateClub(
  db: D1Database,
  id: string,
  { code, name, open, dailies, showAll }: Partial<StoredClub>,
): Promise<void> {
  const sql = `
    UPDATE clubs SET code = coalesce(?, code), name = coalesce(?, name), open = coalesce(?, open),
      dailies = coalesce(?, dailies), show_all = coalesce(?, show_all),
      search_key = coalesce(?, search_key)
    WHERE id = ?`;
  const values = [code, name, open, dailies, showAll, name && foldName(name)].map(
    (value) => value ?? null,
  );
  const retireCode =
    'REPLACE INTO former_codes (code, club) SELECT code, id FROM clubs WHERE id = ?';
  await execute(db, [
    ...(code ? [db.prepare(retireCode).bind(id)] : []),
    db.prepare(sql).bind(...values, id),
  ]);
}

/**
 * Deletes a club if `condition` holds of `?1`, its id. The club's own row goes last. Its runs stay
 * their players', with nothing left that ties them to a name in the club.
 */
export function clubRemovals(
  db: D1Database,
  id: string,
  condition = 'TRUE',
): D1PreparedStatement[] {
  const rounds = 'SELECT id FROM rounds WHERE club = ?1';
  return [
    `entries WHERE round IN (${rounds})`,
    `list_parts WHERE owner IN (${rounds} UNION ALL SELECT id FROM word_lists WHERE club = ?1)`,
    'word_lists WHERE club = ?1',
    'rounds WHERE club = ?1',
    'score_sheets WHERE club = ?1',
    'members WHERE club = ?1',
    'former_codes WHERE club = ?1',
    'clubs WHERE id = ?1',
  ].map((rows) => db.prepare(`DELETE FROM ${rows} AND ${condition}`).bind(id));
}

/** For the operator, who is told no member's name. It reads every club. */
export async function findClubs(db: D1Database, typed: string): Promise<FoundClubs> {
  const sql = `
    SELECT code, name, open, created_at AS createdAt,
      (SELECT count(*) FROM members WHERE club = found.id) AS members
    FROM (
      SELECT * FROM clubs WHERE code = ?1 OR instr(search_key, ?2)
      ORDER BY code = ?1 DESC, created_at DESC LIMIT ${ADMIN_PAGE_SIZE}) AS found`;
  const columns = { ...FACE, createdAt: time, members: integer };
  return { clubs: await readAll(db, sql, [cleanCode(typed), foldName(typed.trim())], columns) };
}
