// The routes that say who knows which word.
import * as routes from '../../src/lib/protocol/club-routes';
import type { WordReport } from '../../src/lib/protocol/word-schemas';
import { ApiError } from '../api-error';
import { clubAs, roundAs } from '../clubs/access';
import { csvHeaders, wordsCsv } from '../clubs/csv';
import { progressOf, wordReportOf } from '../clubs/word-report';
import { readMembers } from '../store/club-results';
import type { Visit } from '../store/clubs';
import { noSuchList, readWordList } from '../store/word-lists';
import { readListOutcomes, readRoundOutcomes } from '../store/word-results';
import { router } from './router';

/**
 * A member gets only the words of their own finished runs, since the rest may still be secret. A round
 * with no `setup` may ask the arcade's own word, so of that a host gets only what has been played.
 */
async function readReport(
  db: D1Database,
  { club, you }: Required<Visit>,
  round: string,
): Promise<WordReport> {
  const found = await readRoundOutcomes(db, club.id, round, you.host ? {} : { member: you.id });
  if (!found) throw new ApiError('not_found', 'No round has this id.');
  const { asked, setup, outcomes, played } = found;
  const known = you.host && setup ? asked : asked.filter(({ word }) => played.has(word));
  return wordReportOf(known, you.host ? await readMembers(db, club.id) : [you], outcomes);
}

export const wordResults = router();

wordResults.openapi(routes.getRoundWords, async (c) => {
  const { id } = c.req.valid('param');
  return c.json(await readReport(c.env.DB, await roundAs(c, id, 'member'), id), 200);
});

wordResults.openapi(routes.getRoundWordsCsv, async (c) => {
  const { id } = c.req.valid('param');
  const report = await readReport(c.env.DB, await roundAs(c, id, 'host'), id);
  return c.body(wordsCsv(report), 200, csvHeaders(`words-${id}`));
});

wordResults.openapi(routes.getListProgress, async (c) => {
  const { DB } = c.env;
  const { club } = await clubAs(c, c.req.valid('param').code, 'host');
  const list = await readWordList(DB, club.id, c.req.valid('query').title);
  if (!list) throw noSuchList();
  const rounds = await readListOutcomes(DB, list.id);
  return c.json(progressOf(list.entries, await readMembers(DB, club.id), rounds), 200);
});
