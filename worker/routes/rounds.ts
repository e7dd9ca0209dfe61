// The routes of a club's rounds and their results.
import { monthOf } from '../../src/lib/protocol/calendar';
import * as routes from '../../src/lib/protocol/club-routes';
import { ApiError } from '../api-error';
import { clubAs, requireRole, roundAs } from '../clubs/access';
import { announce, announceStop } from '../clubs/announce';
import { csvHeaders, resultsCsv } from '../clubs/csv';
import { planRound, requireCloseTime } from '../clubs/round-plan';
import { mostMissed } from '../clubs/standings';
import { callReferee } from '../referee/call';
import {
  readDailies,
  readManyResults,
  readMembers,
  readMistakes,
  readMonthTable,
  readRecords,
  readResults,
  readRoundRuns,
  withRunMarks,
} from '../store/club-results';
import { strikeRun } from '../store/club-scores';
import { endRound, moveRound } from '../store/round-times';
import { cancelRound, insertRound, readRounds } from '../store/rounds';
import { readWrongWords } from '../store/word-results';
import { DONE, router } from './router';

const REPORT_ROUNDS = 40;
/** Of members times rounds. More would not fit in the memory that a request has. */
const MAX_CSV_ROWS = 100_000;

export const rounds = router();

rounds.openapi(routes.setRound, async (c) => {
  const { club, db } = await clubAs(c, c.req.valid('param').code, 'host');
  const plan = await planRound(db, club.id, c.req.valid('json'));
  const round = await insertRound(db, club.id, plan, Date.now());
  await announce(c.env, club.id, { urgent: true });
  return c.json(round, 201);
});

rounds.openapi(routes.getRounds, async (c) => {
  const { club } = await clubAs(c, c.req.valid('param').code, 'member');
  const { month = monthOf(Date.now()) } = c.req.valid('query');
  return c.json({ rounds: await readRounds(c.env.DB, club.id, month) }, 200);
});

rounds.openapi(routes.getRound, async (c) => {
  const { id } = c.req.valid('param');
  const { club } = await roundAs(c, id, 'member');
  const results = await readResults(c.env.DB, club.id, id);
  if (!results) throw new ApiError('not_found', 'No round has this id.');
  return c.json(results, 200);
});

rounds.openapi(routes.cancelRound, async (c) => {
  const { id } = c.req.valid('param');
  const { club, db } = await roundAs(c, id, 'host');
  await cancelRound(db, id, Date.now());
  await announceStop(c.env, club.id, id);
  return c.json(DONE, 200);
});

rounds.openapi(routes.endRound, async (c) => {
  const { id } = c.req.valid('param');
  const { club, db } = await roundAs(c, id, 'host');
  const underWay = await endRound(db, id, Date.now());
  await announceStop(c.env, club.id, id);
  await Promise.all(
    underWay.map(({ run, endedAt }) => callReferee(c.env, run, (its) => its.roundEnded(endedAt))),
  );
  return c.json(DONE, 200);
});

rounds.openapi(routes.changeRound, async (c) => {
  const { id } = c.req.valid('param');
  const { club, db } = await roundAs(c, id, 'host');
  const closesAt = requireCloseTime(c.req.valid('json').closesAt, Date.now());
  const underWay = await moveRound(db, id, closesAt);
  if (!underWay) throw new ApiError('closed', 'A live or a cancelled round has no date to change.');
  await announceStop(c.env, club.id, id);
  await Promise.all(
    underWay.map((run) => callReferee(c.env, run, (its) => its.roundMoved(closesAt))),
  );
  return c.json(DONE, 200);
});

rounds.openapi(routes.changeRoundRun, async (c) => {
  const { id, run } = c.req.valid('param');
  const { club, db } = await roundAs(c, id, 'host');
  const isFound = await strikeRun(db, id, run, c.req.valid('json').struck);
  if (!isFound) throw new ApiError('not_found', 'This round has no such run.');
  await announce(c.env, club.id, { round: id });
  return c.json(DONE, 200);
});

rounds.openapi(routes.getRoundRuns, async (c) => {
  const { id } = c.req.valid('param');
  const { member } = c.req.valid('query');
  const visit = await roundAs(c, id, 'member');
  requireRole(visit, visit.you.id === member ? 'member' : 'host');
  return c.json(await readRoundRuns(c.env.DB, id, member, visit.you.host), 200);
});

rounds.openapi(routes.getClubTable, async (c) => {
  const { club, you } = await clubAs(c, c.req.valid('param').code, 'member');
  const { month = monthOf(Date.now()) } = c.req.valid('query');
  return c.json(await readMonthTable(c.env.DB, club, month, you.id), 200);
});

rounds.openapi(routes.getClubDailies, async (c) => {
  const { club } = await clubAs(c, c.req.valid('param').code, 'member');
  const { month = monthOf(Date.now()) } = c.req.valid('query');
  return c.json({ dailies: await readDailies(c.env.DB, club, month) }, 200);
});

rounds.openapi(routes.getClubRecords, async (c) => {
  const { club } = await clubAs(c, c.req.valid('param').code, 'member');
  return c.json(await readRecords(c.env.DB, club, Date.now()), 200);
});

rounds.openapi(routes.getClubReport, async (c) => {
  const { DB } = c.env;
  const { club } = await clubAs(c, c.req.valid('param').code, 'host');
  const { month = monthOf(Date.now()) } = c.req.valid('query');
  const found = await readRounds(DB, club.id, month, REPORT_ROUNDS + 1);
  const latest = found.slice(0, REPORT_ROUNDS);
  const results = await readManyResults(DB, await readMembers(DB, club.id), latest);
  const mistakes = mostMissed([
    ...(await readMistakes(DB, latest)),
    await readWrongWords(DB, latest),
  ]);
  const more = found.length > latest.length;
  return c.json({ rounds: await withRunMarks(DB, results), more, mistakes }, 200);
});

rounds.openapi(routes.getResultsCsv, async (c) => {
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
  return c.body(csv, 200, csvHeaders(`results-${month ?? 'all'}`));
});
