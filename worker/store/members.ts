// Who is in a club.
import { MAX_MEMBERS } from '../../src/lib/protocol/club-limits';
import type { Member, MemberChange } from '../../src/lib/protocol/club-schemas';
import { foldName } from '../../src/lib/protocol/names';
import { ApiError } from '../api-error';
import { newMemberId } from '../random';
import { clubRemovals, hasRoomForClub, tooManyClubs } from './clubs';
import { execute } from './sql';

const MEMBER_COUNT = '(SELECT count(*) FROM members WHERE club = ?1)';

export const memberOf = ({ id, name, host }: Member): Member => ({ id, name, host: !!host });

const nameTaken = (): ApiError =>
  new ApiError('name_taken', 'Another member of this club has that name.');

export const noSuchMember = (): ApiError =>
  new ApiError('not_found', 'This club has no such member.');

/** In the order of joining. */
export function selectMembers(db: D1Database, club: string): D1PreparedStatement {
  return db.prepare('SELECT id, name, host FROM members WHERE club = ? ORDER BY number').bind(club);
}

export async function isStillSeated(db: D1Database, club: string, id: string): Promise<boolean> {
  const sql = 'SELECT 1 FROM members WHERE club = ? AND id = ?';
  const [rows] = await execute<[unknown[]]>(db, [db.prepare(sql).bind(club, id)]);
  return rows.length > 0;
}

interface Outcome extends Member {
  isFull: number;
  hasRoom: number;
}

/** Makes `change`, whose `?1` is the club and `?2` the player, and reads what came of it. */
async function admit(
  db: D1Database,
  club: string,
  playerId: string,
  change: string,
  ...values: unknown[]
): Promise<Outcome> {
  const selectOutcome = `
    SELECT id, name, host, ${MEMBER_COUNT} >= ${MAX_MEMBERS} AS isFull, ${hasRoomForClub('?2')} AS hasRoom
    FROM (SELECT 1) LEFT JOIN members ON club = ?1 AND player = ?2`;
  const [, [outcome]] = await execute<[[], [Outcome]]>(db, [
    db.prepare(change).bind(club, playerId, ...values),
    db.prepare(selectOutcome).bind(club, playerId),
  ]);
  if (!outcome.id && !outcome.hasRoom) throw tooManyClubs();
  return outcome;
}

export async function insertMember(
  db: D1Database,
  club: string,
  playerId: string,
  name: string,
): Promise<Member> {
  const sql = `
    INSERT INTO members (club, player, id, name, name_key, number)
    SELECT ?1, ?2, ?3, ?4, ?5, last + 1
    FROM (SELECT count(*) AS members, max(number) AS last FROM members WHERE club = ?1)
    WHERE members BETWEEN 1 AND ${MAX_MEMBERS - 1} AND ${hasRoomForClub('?2')}
    ON CONFLICT DO NOTHING`;
  const outcome = await admit(db, club, playerId, sql, newMemberId(), name, foldName(name));
  if (outcome.id) return memberOf(outcome);
  if (outcome.isFull) throw new ApiError('club_full', `A club has at most ${MAX_MEMBERS} members.`);
  throw nameTaken();
}

/** Hands the seat that has this code to a key that is not yet a member's. */
export async function takeSeat(
  db: D1Database,
  club: string,
  playerId: string,
  seatCode: string,
  now: number,
): Promise<Member | undefined> {
  const sql = `
    UPDATE OR IGNORE members SET player = ?2, seat_code = NULL, seat_code_until = NULL
    WHERE club = ?1 AND seat_code = ?3 AND seat_code_until > ?4 AND ${hasRoomForClub('?2')}`;
  const outcome = await admit(db, club, playerId, sql, seatCode, now);
  return outcome.id ? memberOf(outcome) : undefined;
}

export async function saveSeatCode(
  db: D1Database,
  club: string,
  id: string,
  seatCode: string,
  until: number,
): Promise<void> {
  const sql =
    'UPDATE members SET seat_code = ?, seat_code_until = ? WHERE club = ? AND id = ? RETURNING id';
  const [rows] = await execute<[unknown[]]>(db, [db.prepare(sql).bind(seatCode, until, club, id)]);
  if (rows.length === 0) throw noSuchMember();
}

/** A seat's code ends with any change of role, so that one given to a pupil never makes a host. */
export async function updateMember(
  db: D1Database,
  club: string,
  id: string,
  { name, host }: MemberChange,
): Promise<Member> {
  const otherHost = 'EXISTS (SELECT 1 FROM members WHERE club = ?1 AND id != ?2 AND host)';
  const change = `
    UPDATE OR IGNORE members
    SET name = coalesce(?3, name), name_key = coalesce(?4, name_key), host = coalesce(?5, host),
      seat_code = iif(?5 IS NULL, seat_code, NULL)
    WHERE club = ?1 AND id = ?2 AND (?5 IS NOT FALSE OR ${otherHost}) RETURNING id, name, host`;
  const [[changed], [member]] = await execute<[Member[], { isLast: number }[]]>(db, [
    db.prepare(change).bind(club, id, name ?? null, name ? foldName(name) : null, host ?? null),
    db
      .prepare(`SELECT NOT ${otherHost} AS isLast FROM members WHERE club = ?1 AND id = ?2`)
      .bind(club, id),
  ]);
  if (changed) return memberOf(changed);
  if (!member) throw noSuchMember();
  if (host !== false || !member.isLast) throw nameTaken();
  throw new ApiError('last_host', 'A club needs a host. Make another member one first.');
}

/**
 * Takes a member and their results out of a club. With no host left, it passes to its oldest
 * member, and with no member left it is deleted. The first statement returns the member's row.
 */
export function memberRemovals(db: D1Database, club: string, id: string): D1PreparedStatement[] {
  const passOn = `
    UPDATE members SET host = TRUE, seat_code = NULL
    WHERE club = ?1 AND NOT EXISTS (SELECT 1 FROM members WHERE club = ?1 AND host)
      AND number = (SELECT min(number) FROM members WHERE club = ?1)`;
  return [
    ...[
      'DELETE FROM members WHERE club = ?1 AND id = ?2 RETURNING id',
      'DELETE FROM entries WHERE round IN (SELECT id FROM rounds WHERE club = ?1) AND member = ?2',
      `UPDATE score_sheets SET scores = json_patch(scores, json_object(?2, NULL))
        WHERE club = ?1 AND instr(scores, json_quote(?2))`,
    ].map((sql) => db.prepare(sql).bind(club, id)),
    db.prepare(passOn).bind(club),
    ...clubRemovals(db, club, `${MEMBER_COUNT} = 0`),
  ];
}
