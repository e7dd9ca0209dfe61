// The routes that give a club's results as a file.
import * as routes from '../../src/lib/protocol/club-routes';
import { ApiError } from '../api-error';
import { clubAs } from '../clubs/access';
import { resultsCsv } from '../clubs/csv';
import { readManyResults, readMembers } from '../store/club-results';
import { readRounds } from '../store/rounds';
import { router } from './router';

/** Of members times rounds. More would not fit in the memory that a request has. */
const MAX_CSV_ROWS = 100_000;

export const spreadsheets = router();

spreadsheets.openapi(routes.getResultsCsv, async (c) => {
  const { DB } = c.env;
  const { club } = await clubAs(c, c.req.valid('param').code, 'host');
  const { month } = c.req.valid('query');
  const members = await readMembers(DB, club.id);
  const most = Math.floor(MAX_CSV_ROWS / members.length);
  const found = await readRounds(DB, club.id, month ?? '*', most + 1);
  if (found.length > most) {
    throw new ApiError('too_large', `A file has at most ${MAX_CSV_ROWS} rows. Ask for one month.`);
  }
  const csv = resultsCsv(await readManyResults(DB, members, found), new URL(c.req.url).origin);
  return c.body(csv, 200, {
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': `attachment; filename="results-${month ?? 'all'}.csv"`,
  });
});
