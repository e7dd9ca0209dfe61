// Whose place a page may show. Replies list everybody, and every page of a club asks here.

/** How many leaders are named. */
export const LEADERS = 5;
/** In a club of no more members, everybody knows how the others did. */
export const SMALL_CLUB = 5;
/** If only one were left unnamed, the room would know who came last. */
const FEWEST_UNNAMED = 2;

/** A row of a race, a round's results or a table of points. */
export interface Standing {
  id: string;
  rank: number;
  /** The length of a bar in a race, which can grow before there is a score. */
  share?: number;
  score?: number;
  points?: number;
}

export interface Viewer {
  seesAll: boolean;
  /** The member who looks. With none, a whole room does. */
  you?: string;
}

export interface Places<Row> {
  /** All whose place this viewer may know. */
  known: Row[];
  /** Those to list: the leaders, and then the viewer. A longer list would tell who is not on it. */
  listed: Row[];
  /** The viewer's row, if they may know their place. */
  own?: Row;
  /** How many are left off the list though they are level with its last leader. */
  alsoLevel: number;
}

export const showsEverybody = (showAll: boolean, members: number): boolean =>
  showAll || members <= SMALL_CLUB;

/**
 * `rows` are best first. A member may know the places in the upper half of those who took part, and
 * a room the first five. Those who are level are treated alike, by the better place that they share.
 * Neither nothing scored nor a share of the last place is ever shown as a place.
 */
export function placesFor<Row extends Standing>(
  rows: Row[],
  { seesAll, you }: Viewer,
): Places<Row> {
  const isOwn = ({ id }: Row): boolean => id === you;
  if (seesAll) return { known: rows, listed: rows, own: rows.find(isOwn), alsoLevel: 0 };

  const field = rows.filter(({ points }) => points !== 0);
  const half = Math.ceil(field.length / 2);
  const lowest = you ? half : Math.max(half, field.length - FEWEST_UNNAMED);
  const known = field.filter(({ rank, share, score, points }) => {
    const isLast = rank > 1 && rank === field.at(-1)!.rank;
    return rank <= lowest && !isLast && (share ?? score ?? points ?? 0) > 0;
  });
  const listed = known.filter((row, index) => index < LEADERS || isOwn(row));
  const level = known.slice(LEADERS).filter((row) => row.rank <= LEADERS && !isOwn(row));
  return { known, listed, own: known.find(isOwn), alsoLevel: level.length };
}
