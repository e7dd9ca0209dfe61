// Who is in a club.
import { MAX_MEMBERS } from '../../src/lib/protocol/club-limits';
import type { Member, MemberChange } from '../../src/lib/protocol/club-schemas';
import { foldName } from '../../src/lib/protocol/names';
import { ApiError } from '../api-error';
import { newMemberId } from '../random';
import { clubRemovals, hasRoomForClub, tooManyClubs } from './clubs';
import { refuseIf } from './guards';
import { flag, text } from './columns';
import { execute, hasRow, readAll, select, type Query } from './sql';

const MEMBER_COUNT = '(SELECT count(*) FROM members WHERE club = ?1)';
/** SQL, given the club as `?1` and a member as `?2`. */
const IS_HOST = 'EXISTS (SELECT 1 FROM members WHERE club = ?1 AND id = ?2 AND host)';
const HAS_OTHER_HOST = 'EXISTS (SELECT 1 FROM members WHERE club = ?1 AND id != ?2 AND host)';

/** SQL: the `player` of a seat that no key holds. No key's hash looks like it. */
export const EMPTY_SEAT = "'empty:' || id";

/** A member, and the player whose key holds their seat. */
export interface Seat {
  member: string;
  player: string;
}

const MEMBER = { id: text, name: text, host: flag };
const LISTED_MEMBER = { ...MEMBER, card: flag.optional() };

const nameTaken = (): ApiError =>
  new ApiError('name_taken', 'Another member of this club has that name.');

export const clubFull = (): ApiError =>
  new ApiError('club_full', `A club has at most ${MAX_MEMBERS} members, its hosts included.`);

export const noSuchMember = (): ApiError =>
  new ApiError('not_found', 'This club has no such member.');

/** In the order of joining. */
export function selectMembers(db: D1Database, club: string): Query<typeof LISTED_MEMBER> {
  const sql = `
    SELECT id, name, host, iif(card IS NULL, NULL, TRUE) AS card
    FROM members WHERE club = ? ORDER BY number`;
  return select(db, sql, [club], LISTED_MEMBER);
}

export async function readSeatHolder(
  db: D1Database,
  club: string,
  member: string,
): Promise<string | undefined> {
  const sql = 'SELECT player FROM members WHERE club = ? AND id = ?';
  const [seat] = await readAll(db, sql, [club, member], { player: text });
  return seat?.player;
}

/** Each member's player. */
export async function readSeatHolders(db: D1Database, club: string): Promise<Map<string, string>> {
  const sql = 'SELECT id AS member, player FROM members WHERE club = ?';
  const seats = await readAll(db, sql, [club], { member: text, player: text });
  return new Map(seats.map(({ member, player }) => [member, player]));
}

/** Makes `change`, whose `?1` is the club and `?2` the player, and reads what came of it. */
async function admit(
  db: D1Database,
  club: string,
  playerId: string,
  change: string,
  ...values: unknown[]
): Promise<{ member?: Member; isFull?: boolean }> {
  const selectMember = 'SELECT id, name, host FROM members WHERE club = ?1 AND player = ?2';
  const selectLimits = `SELECT ${MEMBER_COUNT} >= ${MAX_MEMBERS} AS isFull, ${hasRoomForClub('?2')} AS hasRoom`;
  const [, [member], [limits]] = await execute(db, [
    db.prepare(change).bind(club, playerId, ...values),
    select(db, selectMember, [club, playerId], MEMBER),
    select(db, selectLimits, [club, playerId], { isFull: flag, hasRoom: flag }),
  ]);
  if (!member && !limits?.hasRoom) throw tooManyClubs();
  return { member, isFull: limits?.isFull };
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
  if (outcome.member) return outcome.member;
  throw outcome.isFull ? clubFull() : nameTaken();
}

/** SQL, given the club as `?1`, a card's or a one-use code as `?3` and the time as `?4`. */
const SEAT_ON_OFFER = 'club = ?1 AND (card = ?3 OR seat_code = ?3 AND seat_code_until > ?4)';
/** A used one-use code stays, with no time left, so that a repeat of the request can be recognised. */
const TAKE_SEAT = `
  UPDATE OR IGNORE members SET player = ?2, seat_code_until = iif(card = ?3, seat_code_until, NULL)
  WHERE ${SEAT_ON_OFFER}`;

/** Hands the seat that has this code to a key that is not yet a member's. */
export async function takeSeat(
  db: D1Database,
  club: string,
  playerId: string,
  seatCode: string,
  now: number,
): Promise<Member | undefined> {
  const sql = `${TAKE_SEAT} AND ${hasRoomForClub('?2')}`;
  return (await admit(db, club, playerId, sql, seatCode, now)).member;
}

/** The seat that this code offers, or that it has already given to this player. */
export async function findSeat(
  db: D1Database,
  club: string,
  playerId: string,
  seatCode: string,
  now: number,
): Promise<Member | undefined> {
  const sql = `
    SELECT id, name, host FROM members
    WHERE ${SEAT_ON_OFFER} OR club = ?1 AND seat_code = ?3 AND player = ?2`;
  const [seat] = await readAll(db, sql, [club, playerId, seatCode, now], MEMBER);
  return seat;
}

/**
 * Gives the player of `own` the seat that has this code, and removes that member: both, or neither.
 * A member with a card is not removed, and their seat is left empty.
 */
export async function swapSeat(
  db: D1Database,
  club: string,
  own: Seat,
  seatCode: string,
  now: number,
): Promise<void> {
  const values = [club, own.player, seatCode, now];
  const isOnOffer = `EXISTS (SELECT 1 FROM members WHERE ${SEAT_ON_OFFER})`;
  const emptyOwn = `
    UPDATE members SET player = ${EMPTY_SEAT} WHERE club = ? AND id = ? AND card IS NOT NULL`;
  await execute(db, [
    keepLastHost(db, club, own.member),
    db.prepare(emptyOwn).bind(club, own.member),
    ...memberRemovals(db, club, own.member, 'card IS NULL'),
    refuseIf(db, 'wrong_seat', `NOT ${isOnOffer}`).bind(...values),
    db.prepare(TAKE_SEAT).bind(...values),
  ]);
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
  if (!(await hasRow(db, sql, [seatCode, until, club, id]))) throw noSuchMember();
}

/** If this member is a host, ends the club's seat codes: they may have made one as a way back in. */
function endSeatCodes(db: D1Database, club: string, id: string): D1PreparedStatement {
  const sql = `
    UPDATE members SET seat_code = NULL WHERE club = ?1 AND seat_code IS NOT NULL AND ${IS_HOST}`;
  return db.prepare(sql).bind(club, id);
}

/** Refuses to let the only host go, while the club has other members. */
function keepLastHost(db: D1Database, club: string, id: string): D1PreparedStatement {
  const isLast = `${IS_HOST} AND NOT ${HAS_OTHER_HOST} AND ${MEMBER_COUNT} > 1`;
  return refuseIf(db, 'last_host', isLast).bind(club, id);
}

/**
 * A seat's code ends with any change of role, and its card with a promotion, so that neither ever
 * makes a host. An empty seat cannot be promoted, since nobody could then take it.
 */
export async function updateMember(
  db: D1Database,
  club: string,
  id: string,
  { name, host }: MemberChange,
): Promise<Member> {
  const change = `
    UPDATE OR IGNORE members
    SET name = coalesce(?3, name), name_key = coalesce(?4, name_key), host = coalesce(?5, host),
      seat_code = iif(?5 IS NULL, seat_code, NULL), card = iif(?5, NULL, card)
    WHERE club = ?1 AND id = ?2 AND NOT (?5 IS TRUE AND player = ${EMPTY_SEAT})
    RETURNING id, name, host`;
  const selectSeat = `SELECT player = ${EMPTY_SEAT} AS isEmpty FROM members WHERE club = ? AND id = ?`;
  const demotion = [
    refuseIf(db, 'last_host', `NOT ${HAS_OTHER_HOST}`).bind(club, id),
    endSeatCodes(db, club, id),
  ];
  const [, [changed], [member]] = await execute(db, [
    host === false ? demotion : [],
    select(
      db,
      change,
      [club, id, name ?? null, name ? foldName(name) : null, host ?? null],
      MEMBER,
    ),
    select(db, selectSeat, [club, id], { isEmpty: flag }),
  ]);
  if (changed) return changed;
  if (host && member?.isEmpty) throw new ApiError('seat_empty', 'Nobody has this seat just now.');
  throw member ? nameTaken() : noSuchMember();
}

/** The only host cannot go while there are other members. */
export async function removeMember(db: D1Database, club: string, id: string): Promise<void> {
  const [, [, removed]] = await execute(db, [
    keepLastHost(db, club, id),
    memberRemovals(db, club, id),
  ]);
  if (!removed?.length) throw noSuchMember();
}

/**
 * Takes a member and their results out of a club. Nobody inherits a club unasked, so with no host
 * left it is deleted. The second statement returns the member's row, if the SQL `condition` holds of it.
 */
export function memberRemovals(
  db: D1Database,
  club: string,
  id: string,
  condition = 'TRUE',
): D1PreparedStatement[] {
  const remove = `DELETE FROM members WHERE club = ?1 AND id = ?2 AND ${condition} RETURNING id`;
  return [
    endSeatCodes(db, club, id),
    db.prepare(remove).bind(club, id),
    ...clubRemovals(db, club, 'NOT EXISTS (SELECT 1 FROM members WHERE club = ?1 AND host)'),
  ];
}
