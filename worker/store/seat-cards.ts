// The cards that take members' seats on any device, and the class lists that they are made from.
import { MAX_MEMBERS } from '../../src/lib/protocol/club-limits';
import { foldName } from '../../src/lib/protocol/names';
import { ApiError } from '../api-error';
import { newClubCode, newMemberId } from '../random';
import { flag, text, type Row } from './columns';
import { clubFull, EMPTY_SEAT, noSuchMember } from './members';
import { execute, hasRow, readAll, select, type Query } from './sql';

export interface StoredCard {
  id: string;
  name: string;
  card: string;
}

const CARD = { id: text, name: text, card: text };
const LISTED = { ...CARD, card: text.optional(), host: flag, listedKey: text.optional() };
type Listed = Row<typeof LISTED>;

const noCard = (): ApiError => new ApiError('no_card', 'This member has no card.');

function selectListed(db: D1Database, club: string): Query<typeof LISTED> {
  const sql = 'SELECT id, name, card, host, listed_key AS listedKey FROM members WHERE club = ?';
  return select(db, sql, [club], LISTED);
}

const inAnyOrder = (name: string): string => name.split(/[ ,]+/).map(foldName).sort().join();

/** The member that each name means, if any. No member is meant twice, and a closer match wins. */
function matchMembers(names: string[], members: Listed[]): (Listed | undefined)[] {
  const ways: [(name: string) => string, (member: Listed) => string | undefined][] = [
    [foldName, ({ name }) => foldName(name)],
    [foldName, ({ listedKey }) => listedKey],
    [inAnyOrder, ({ name }) => inAnyOrder(name)],
  ];
  const matches: (Listed | undefined)[] = names.map(() => undefined);
  for (const [keyOfName, keyOfMember] of ways) {
    const free = members.filter((member) => !matches.includes(member));
    const byKey = new Map(free.map((member) => [keyOfMember(member), member]));
    for (const [at, key] of names.map(keyOfName).entries()) {
      if (matches[at]) continue;
      matches[at] = byKey.get(key);
      byKey.delete(key);
    }
  }
  return matches;
}

/** Each takes its rows as JSON in `?2`, since D1 binds at most 100 values. */
const ADD_SEATS = `
  INSERT INTO members (club, id, player, name, name_key, listed_key, card, number)
  SELECT ?1, id, ${EMPTY_SEAT}, name, folded, folded, card, last + 1 + place
  FROM (
    SELECT key AS place, value ->> 'id' AS id, value ->> 'name' AS name,
      value ->> 'folded' AS folded, value ->> 'card' AS card FROM json_each(?2)),
    (SELECT count(*) AS members, max(number) AS last FROM members WHERE club = ?1)
  WHERE members + json_array_length(?2) <= ${MAX_MEMBERS}
  ON CONFLICT DO NOTHING`;
const ADD_CARDS = `
  UPDATE members SET card = value ->> 'card', listed_key = value ->> 'folded'
  FROM json_each(?2) WHERE club = ?1 AND members.id = value ->> 'id' AND card IS NULL AND NOT host`;

/** Gives each name a card, and a seat if it has none. Cards that exist stay. `hosts` get none. */
export async function issueCards(
  db: D1Database,
  club: string,
  names: string[],
): Promise<{ cards: StoredCard[]; hosts: string[] }> {
  const [before] = await execute(db, [selectListed(db, club)]);
  const wanted = matchMembers(names, before).map((member, at) => ({
    member,
    row: {
      id: member?.id ?? newMemberId(),
      name: names[at],
      folded: foldName(names[at]!),
      card: newClubCode(),
    },
  }));
  const newSeats = wanted.filter(({ member }) => !member).map(({ row }) => row);
  const newCards = wanted.filter(({ member }) => member && !member.card).map(({ row }) => row);
  if (before.length + newSeats.length > MAX_MEMBERS) throw clubFull();
  const [, , after] = await execute(db, [
    db.prepare(ADD_SEATS).bind(club, JSON.stringify(newSeats)),
    db.prepare(ADD_CARDS).bind(club, JSON.stringify(newCards)),
    selectListed(db, club),
  ]);

  // Another request may have added some of them meanwhile.
  const issued = { cards: [] as StoredCard[], hosts: [] as string[] };
  for (const member of matchMembers(names, after)) {
    if (member?.host) issued.hosts.push(member.name);
    else if (member?.card)
      issued.cards.push({ id: member.id, name: member.name, card: member.card });
    else throw new ApiError('name_taken', 'Somebody has just joined. Send the list again.');
  }
  return issued;
}

/** In the order of joining. */
export function readCards(db: D1Database, club: string): Promise<StoredCard[]> {
  const sql =
    'SELECT id, name, card FROM members WHERE club = ? AND card IS NOT NULL ORDER BY number';
  return readAll(db, sql, [club], CARD);
}

const FOUND_SEAT = { club: text, id: text, name: text, isCard: flag };

/** The seat of a card or, in the club `within`, of a one-use code that is still good. */
export async function findSeatByCode(
  db: D1Database,
  code: string,
  now: number,
  within = '',
): Promise<Row<typeof FOUND_SEAT> | undefined> {
  const sql = `
    SELECT club, id, name, TRUE AS isCard FROM members WHERE card = ?1
    UNION ALL SELECT club, id, name, FALSE FROM members
    WHERE club = ?2 AND seat_code = ?1 AND seat_code_until > ?3`;
  return (await readAll(db, sql, [code, within, now], FOUND_SEAT))[0];
}

/** Whoever has the seat loses it, and no earlier code brings it back. */
export async function replaceCard(db: D1Database, club: string, id: string): Promise<StoredCard> {
  const change = `
    UPDATE members SET card = ?3, player = ${EMPTY_SEAT}, seat_code = NULL
    WHERE club = ?1 AND id = ?2 AND card IS NOT NULL RETURNING id, name, card`;
  const [[replaced], [member]] = await execute(db, [
    select(db, change, [club, id, newClubCode()], CARD),
    db.prepare('SELECT id FROM members WHERE club = ? AND id = ?').bind(club, id),
  ]);
  if (replaced) return replaced;
  throw member ? noCard() : noSuchMember();
}

/** Only a seat with a card can be left empty: nothing would bring another back. */
export async function emptySeat(db: D1Database, club: string, playerId: string): Promise<void> {
  const sql = `
    UPDATE members SET player = ${EMPTY_SEAT}
    WHERE club = ? AND player = ? AND card IS NOT NULL RETURNING id`;
  if (!(await hasRow(db, sql, [club, playerId]))) throw noCard();
}
