import { ApiError, unavailable } from '../api-error';

/** Runs statements as one transaction, and returns the rows of each. A failure becomes a 503. */
export async function execute<Rows extends unknown[][]>(
  db: D1Database,
  statements: D1PreparedStatement[],
): Promise<Rows> {
  try {
    return (await db.batch(statements)).map(({ results }) => results) as Rows;
  } catch (cause) {
    throw cause instanceof ApiError ? cause : unavailable('database', cause);
  }
}

/** The SQL that writes a column of milliseconds as the API does. */
export function isoTime(column: string): string {
  return `strftime('%Y-%m-%dT%H:%M:%fZ', ${column} / 1000.0, 'unixepoch')`;
}

/** Drops a row's nulls: outside SQL, a value that is absent is a missing field. */
export function withoutNulls<Row extends object>(row: Row): Row {
  const present = Object.entries(row).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(present) as Row;
}
