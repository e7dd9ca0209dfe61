// Checks that are made in the same transaction as a write, and undo all of it if they fail.
import { ApiError } from '../api-error';

export type Role = 'member' | 'host';

/** Each reason is a constraint of the table `refusals`. */
export const REFUSALS = {
  not_member: () => new ApiError('forbidden', "This is for the club's members."),
  not_host: () => new ApiError('forbidden', 'Only a host can do this.'),
  last_host: () => new ApiError('last_host', 'A club needs a host. Make another member one first.'),
  wrong_seat: () => new ApiError('wrong_seat', 'This seat code is wrong, used or old.'),
};
type Reason = keyof typeof REFUSALS;

/** Fails its transaction if the SQL `condition` holds. Run it on a `guardedDatabase`. */
export function refuseIf(db: D1Database, reason: Reason, condition: string): D1PreparedStatement {
  return db.prepare(`INSERT INTO refusals SELECT '${reason}' WHERE ${condition}`);
}

function explain(cause: unknown): never {
  const reason = /CHECK constraint failed: (\w+)/.exec(String(cause))?.[1];
  throw REFUSALS[reason as Reason]?.() ?? cause;
}

/**
 * The database as one member may use it: each transaction first checks that they still have `role`.
 * A request reads the role when it begins, and another may take it away before this one writes.
 */
export function guardedDatabase(
  db: D1Database,
  { club, playerId, role }: { club: string; playerId: string; role: Role },
): D1Database {
  const seat = `SELECT 1 FROM members WHERE club = ? AND player = ? ${role === 'host' ? 'AND host' : ''}`;
  const guard = refuseIf(db, `not_${role}`, `NOT EXISTS (${seat})`).bind(club, playerId);
  const guarded: Pick<D1Database, 'prepare' | 'batch'> = {
    prepare: (sql) => db.prepare(sql),
    batch: async <Row>(statements: D1PreparedStatement[]) =>
      (await db.batch<Row>([guard, ...statements]).catch(explain)).slice(1),
  };
  return guarded as D1Database;
}
