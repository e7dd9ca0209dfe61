// The routes of clubs under /api. The browser imports only types from here.
import { createRoute } from '@hono/zod-openapi';
import { z } from 'zod';
import * as schemas from './club-schemas';
import { ClubPath, MemberPath, MonthQuery } from './club-schemas';
import type { ErrorCode } from './errors';
import { errors, json, jsonBody, RunPath } from './openapi';
import { Done } from './schemas';

const NEEDS_KEY = [{ playerKey: [] }];
const BODY_ERRORS = ['malformed_json', 'too_large'] as const;
const DONE = json(Done, 'It is done.');
const MEMBER = json(schemas.Member, 'The member.');
const WORDS = json(schemas.WordList, 'The list as it is stored.');

const keyErrors = (...codes: ErrorCode[]): object =>
  errors('unauthorized', 'invalid_request', 'unavailable', ...codes);
const memberErrors = (...codes: ErrorCode[]): object =>
  keyErrors('forbidden', 'not_found', 'rate_limited', ...codes);

export const foundClub = createRoute({
  method: 'post',
  path: '/clubs',
  summary: 'Found a club',
  security: NEEDS_KEY,
  request: { body: jsonBody(schemas.NewClub) },
  responses: {
    201: json(schemas.FoundedClub, 'The club, with the caller as its host.'),
    ...keyErrors(...BODY_ERRORS, 'too_many_clubs'),
  },
});

export const getOwnClubs = createRoute({
  method: 'get',
  path: '/clubs',
  summary: "List the caller's clubs",
  security: NEEDS_KEY,
  responses: { 200: json(schemas.OwnClubs, 'The clubs, by name.'), ...keyErrors() },
});

export const getClub = createRoute({
  method: 'get',
  path: '/clubs/{code}',
  summary: 'Read a club',
  security: [{}, ...NEEDS_KEY],
  request: { params: ClubPath },
  responses: {
    200: json(schemas.Club, 'What the caller may see of it.'),
    ...keyErrors('not_found', 'rate_limited'),
  },
});

export const changeClub = createRoute({
  method: 'put',
  path: '/clubs/{code}',
  summary: 'Change a club, as its host',
  security: NEEDS_KEY,
  request: { params: ClubPath, body: jsonBody(schemas.ClubChange) },
  responses: {
    200: json(schemas.Club, 'The club as it is now.'),
    ...memberErrors(...BODY_ERRORS),
  },
});

export const deleteClub = createRoute({
  method: 'delete',
  path: '/clubs/{code}',
  summary: 'Delete a club, as its host',
  security: NEEDS_KEY,
  request: { params: ClubPath },
  responses: { 200: DONE, ...memberErrors() },
});

export const joinClub = createRoute({
  method: 'post',
  path: '/clubs/{code}/members',
  summary: 'Join a club. Again with the same key is harmless',
  security: NEEDS_KEY,
  request: { params: ClubPath, body: jsonBody(schemas.NewMember) },
  responses: {
    200: MEMBER,
    ...memberErrors(
      ...BODY_ERRORS,
      'name_taken',
      'club_full',
      'too_many_clubs',
      'wrong_seat',
      'already_member',
      'last_host',
    ),
  },
});

export const changeMember = createRoute({
  method: 'put',
  path: '/clubs/{code}/members/{id}',
  summary: 'Rename a member, or give or take the role of host, as a host',
  security: NEEDS_KEY,
  request: { params: MemberPath, body: jsonBody(schemas.MemberChange) },
  responses: {
    200: MEMBER,
    ...memberErrors(...BODY_ERRORS, 'name_taken', 'last_host'),
  },
});

export const removeMember = createRoute({
  method: 'delete',
  path: '/clubs/{code}/members/{id}',
  summary: 'Leave a club or, as a host, remove a member',
  security: NEEDS_KEY,
  request: { params: MemberPath },
  responses: { 200: DONE, ...memberErrors('last_host') },
});

export const offerSeat = createRoute({
  method: 'post',
  path: '/clubs/{code}/members/{id}/seat',
  summary: "Make a code with which a new key takes a member's seat, as a host",
  security: NEEDS_KEY,
  request: { params: MemberPath },
  responses: { 200: json(schemas.SeatCode, 'It works once.'), ...memberErrors() },
});

export const setRound = createRoute({
  method: 'post',
  path: '/clubs/{code}/rounds',
  summary: 'Set a live or an open round, as a host',
  security: NEEDS_KEY,
  request: { params: ClubPath, body: jsonBody(schemas.NewRound) },
  responses: {
    201: json(schemas.Round, 'The round.'),
    ...memberErrors(
      ...BODY_ERRORS,
      'unknown_game',
      'invalid_options',
      'too_many_rounds',
      'round_under_way',
    ),
  },
});

export const getRounds = createRoute({
  method: 'get',
  path: '/clubs/{code}/rounds',
  summary: "List a month's rounds",
  security: NEEDS_KEY,
  request: { params: ClubPath, query: MonthQuery },
  responses: { 200: json(schemas.RoundList, 'Newest first.'), ...memberErrors() },
});

export const getRound = createRoute({
  method: 'get',
  path: '/rounds/{id}',
  summary: "Read a round's results",
  security: NEEDS_KEY,
  request: { params: RunPath },
  responses: {
    200: json(schemas.RoundResults, 'Every member is in `entries` or in `others`.'),
    ...memberErrors(),
  },
});

export const cancelRound = createRoute({
  method: 'delete',
  path: '/rounds/{id}',
  summary: 'Cancel a round and take back its points, as a host',
  security: NEEDS_KEY,
  request: { params: RunPath },
  responses: { 200: DONE, ...memberErrors() },
});

export const endRound = createRoute({
  method: 'post',
  path: '/rounds/{id}/end',
  summary: 'End a round now, as a host. Runs that are under way keep their scores.',
  security: NEEDS_KEY,
  request: { params: RunPath },
  responses: { 200: DONE, ...memberErrors() },
});

export const changeRoundRun = createRoute({
  method: 'put',
  path: '/rounds/{id}/runs/{run}',
  summary: "Strike a run from a round's results, or put it back, as a host",
  security: NEEDS_KEY,
  request: { params: RunPath.extend({ run: RunPath.shape.id }), body: jsonBody(schemas.RunChange) },
  responses: { 200: DONE, ...memberErrors(...BODY_ERRORS) },
});

export const getRoundRuns = createRoute({
  method: 'get',
  path: '/rounds/{id}/runs',
  summary: "List one's own runs in a round or, as a host, any member's",
  security: NEEDS_KEY,
  request: { params: RunPath, query: z.object({ member: MemberPath.shape.id }) },
  responses: { 200: json(schemas.RoundRuns, 'In the order played.'), ...memberErrors() },
});

export const getClubTable = createRoute({
  method: 'get',
  path: '/clubs/{code}/table',
  summary: "Read a month's table",
  security: NEEDS_KEY,
  request: { params: ClubPath, query: MonthQuery },
  responses: { 200: json(schemas.ClubTable, 'Every member.'), ...memberErrors() },
});

export const getClubDailies = createRoute({
  method: 'get',
  path: '/clubs/{code}/dailies',
  summary: "Read the scores and points that a month's dailies gave",
  security: NEEDS_KEY,
  request: { params: ClubPath, query: MonthQuery },
  responses: { 200: json(schemas.ClubDailies, 'None if dailies do not count.'), ...memberErrors() },
});

export const getClubRecords = createRoute({
  method: 'get',
  path: '/clubs/{code}/records',
  summary: "Read earlier months' winners, and each member's best in each game",
  security: NEEDS_KEY,
  request: { params: ClubPath },
  responses: { 200: json(schemas.ClubRecords, 'Of the last two years.'), ...memberErrors() },
});

export const getClubReport = createRoute({
  method: 'get',
  path: '/clubs/{code}/report',
  summary: "Read a month's latest rounds, and what was missed most in them, as a host",
  security: NEEDS_KEY,
  request: { params: ClubPath, query: MonthQuery },
  responses: { 200: json(schemas.ClubReport, 'The report.'), ...memberErrors() },
});

export const getResultsCsv = createRoute({
  method: 'get',
  path: '/clubs/{code}/results.csv',
  summary: 'Download the results, as a host',
  security: NEEDS_KEY,
  request: { params: ClubPath, query: MonthQuery },
  responses: {
    200: {
      description: 'A row for each member and round.',
      content: { 'text/csv': { schema: z.string() } },
    },
    ...memberErrors('too_large'),
  },
});

export const getWords = createRoute({
  method: 'get',
  path: '/clubs/{code}/words',
  summary: "Read the club's words, as a host",
  security: NEEDS_KEY,
  request: { params: ClubPath },
  responses: { 200: WORDS, ...memberErrors() },
});

export const setWords = createRoute({
  method: 'put',
  path: '/clubs/{code}/words',
  summary: "Replace the club's words, as a host",
  security: NEEDS_KEY,
  request: { params: ClubPath, body: jsonBody(schemas.WordText) },
  responses: { 200: WORDS, ...memberErrors(...BODY_ERRORS) },
});

export const getTicket = createRoute({
  method: 'post',
  path: '/clubs/{code}/tickets',
  summary: 'Get a ticket for the WebSocket at /clubs/{code}/live?ticket=',
  security: NEEDS_KEY,
  request: { params: ClubPath },
  responses: { 200: json(schemas.Ticket, 'It is good for a minute.'), ...memberErrors() },
});

export const pollClub = createRoute({
  method: 'post',
  path: '/clubs/{code}/polls',
  summary: 'Ask for what the socket would have said',
  security: NEEDS_KEY,
  request: { params: ClubPath, body: jsonBody(schemas.Poll) },
  responses: { 200: json(schemas.ClubNews, 'All of it.'), ...memberErrors(...BODY_ERRORS) },
});
