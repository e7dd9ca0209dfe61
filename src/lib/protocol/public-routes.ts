// The public routes under /api. The Worker answers them, and the browser's client takes its types
// from them, so a change here is checked on both sides. The browser imports only types from here.
import { createRoute } from '@hono/zod-openapi';
import { z } from 'zod';
import {
  Board,
  BoardLimit,
  BoardQuery,
  Hall,
  History,
  HistoryQuery,
  Me,
  RecordReplays,
} from './board-schemas';
import { errors, json, jsonBody, RunPath } from './openapi';
import {
  Chunk,
  ChunkReply,
  DeviceChange,
  DeviceKeys,
  Done,
  FinishedRun,
  FreshSeed,
  Health,
  Move,
  MoveReply,
  Named,
  NewRun,
  OpenRun,
  OpenSecretRun,
  PlayerName,
  ReportReason,
  Resume,
  RunSummary,
  StartedRun,
} from './schemas';

const NEEDS_KEY = [{ playerKey: [] }];
const TAKES_KEY = [{}, ...NEEDS_KEY];

const BODY_ERRORS = ['malformed_json', 'too_large', 'invalid_request'] as const;
const OWNER_ERRORS = ['unauthorized', 'forbidden', 'not_found', 'gone', 'unavailable'] as const;
const READ_ERRORS = errors('not_found', 'gone', 'unavailable');
const BOARD_REPLY = json(Board, "The board and, with a key, the caller's own row.");

export const startRun = createRoute({
  method: 'post',
  path: '/runs',
  summary: 'Start a run',
  security: NEEDS_KEY,
  request: { body: jsonBody(NewRun) },
  responses: {
    201: json(StartedRun, 'The run, with the setup that its referee dealt.'),
    ...errors(
      ...BODY_ERRORS,
      'unauthorized',
      'unknown_game',
      'not_found',
      'stale_client',
      'already_played',
      'forbidden',
      'not_open',
      'closed',
      'sealed',
      'gone',
      'invalid_options',
      'unavailable',
    ),
  },
});

export const sendInputs = createRoute({
  method: 'post',
  path: '/runs/{id}/inputs',
  summary: "Send a run's next inputs",
  security: NEEDS_KEY,
  request: { params: RunPath, body: jsonBody(Chunk) },
  responses: {
    200: json(ChunkReply, 'The tick reached, and the result once the run is over and recorded.'),
    ...errors(
      ...OWNER_ERRORS,
      'malformed_json',
      'too_large',
      'out_of_step',
      'invalid_input',
      'score_mismatch',
      'too_fast',
    ),
  },
});

export const resumeRun = createRoute({
  method: 'post',
  path: '/runs/{id}/resume',
  summary: 'End the pause of a ranked run, and get a fresh seed for the rest of it',
  security: NEEDS_KEY,
  request: { params: RunPath, body: jsonBody(Resume) },
  responses: {
    200: json(FreshSeed, 'Asked again for that tick, it is the same.'),
    ...errors(
      ...OWNER_ERRORS,
      'malformed_json',
      'too_large',
      'out_of_step',
      'finished',
      'invalid_input',
    ),
  },
});

export const getOpenRun = createRoute({
  method: 'get',
  path: '/runs/{id}/state',
  summary: 'Read your open run, to resume it',
  security: NEEDS_KEY,
  request: { params: RunPath },
  responses: {
    200: json(OpenRun.or(OpenSecretRun), 'The run so far.'),
    ...errors(...OWNER_ERRORS, 'finished'),
  },
});

export const sendMove = createRoute({
  method: 'post',
  path: '/runs/{id}/moves',
  summary: 'Make a move in a run whose setup is secret',
  security: NEEDS_KEY,
  request: { params: RunPath, body: jsonBody(Move) },
  responses: {
    200: json(MoveReply, 'What the player may see, and the result once the run is recorded.'),
    ...errors(...OWNER_ERRORS, 'malformed_json', 'too_large', 'out_of_step', 'invalid_input'),
  },
});

export const getRun = createRoute({
  method: 'get',
  path: '/runs/{id}',
  summary: "Read a finished run. With a host's key, a round's replay is never hidden",
  security: TAKES_KEY,
  request: { params: RunPath },
  responses: { 200: json(FinishedRun, 'The run and its replay.'), ...READ_ERRORS },
});

export const getSummary = createRoute({
  method: 'get',
  path: '/runs/{id}/summary',
  summary: 'Read a finished run, without its replay',
  request: { params: RunPath },
  responses: { 200: json(RunSummary, 'The run.'), ...READ_ERRORS },
});

export const reportRun = createRoute({
  method: 'post',
  path: '/runs/{id}/report',
  summary: 'Ask the operator to look at a run',
  request: { params: RunPath, query: z.object({ reason: ReportReason.optional() }) },
  responses: {
    200: json(Done, 'The run awaits a look. It stays where it is until then.'),
    ...READ_ERRORS,
    ...errors('invalid_request'),
  },
});

export const getBoard = createRoute({
  method: 'get',
  path: '/boards/{game}',
  summary: "Read one of a game's boards",
  security: TAKES_KEY,
  request: {
    params: z.object({ game: z.string() }),
    query: BoardQuery,
  },
  responses: {
    200: BOARD_REPLY,
    ...errors('unauthorized', 'unknown_game', 'invalid_request', 'unavailable'),
  },
});

export const getChallengers = createRoute({
  method: 'get',
  path: '/runs/{id}/challengers',
  summary: 'Read the top five of those who have challenged a run',
  security: TAKES_KEY,
  request: { params: RunPath },
  responses: { 200: BOARD_REPLY, ...errors('unauthorized', 'not_found', 'gone', 'unavailable') },
});

export const getTable = createRoute({
  method: 'get',
  path: '/runs/{id}/table',
  summary: 'Read the one table of a challenge, by any of its runs, with its first sender',
  security: TAKES_KEY,
  request: { params: RunPath, query: z.object({ limit: BoardLimit }) },
  responses: {
    200: BOARD_REPLY,
    ...errors('unauthorized', 'not_found', 'gone', 'invalid_request', 'unavailable'),
  },
});

export const getAttempt = createRoute({
  method: 'get',
  path: '/runs/{id}/attempt',
  summary: "Ask whether the caller's challenge of a run would be a second try at its secret",
  security: NEEDS_KEY,
  request: { params: RunPath },
  responses: {
    200: json(z.object({ repeat: z.boolean() }), 'With `repeat`, the challenge would not count.'),
    ...errors('unauthorized', 'not_found', 'gone', 'unavailable'),
  },
});

export const getHall = createRoute({
  method: 'get',
  path: '/hall',
  summary: "Read every game's record and today's dailies at once",
  security: TAKES_KEY,
  responses: { 200: json(Hall, 'The games.'), ...errors('unauthorized', 'unavailable') },
});

export const getRecordReplays = createRoute({
  method: 'get',
  path: '/hall/replays',
  summary: "Read the replay of every game's record at once, unless it would give a secret away",
  responses: { 200: json(RecordReplays, 'The records.'), ...errors('unavailable') },
});

export const getMe = createRoute({
  method: 'get',
  path: '/me',
  summary: 'Read your name, bests and history',
  security: NEEDS_KEY,
  responses: { 200: json(Me, 'The player.'), ...errors('unauthorized', 'unavailable') },
});

export const getHistory = createRoute({
  method: 'get',
  path: '/me/runs',
  summary: 'Read all your runs, a page at a time',
  security: NEEDS_KEY,
  request: { query: HistoryQuery },
  responses: {
    200: json(History, 'A page of runs.'),
    ...errors('unauthorized', 'invalid_request', 'unavailable'),
  },
});

export const renameMe = createRoute({
  method: 'put',
  path: '/me',
  summary: 'Set your name',
  security: NEEDS_KEY,
  request: { body: jsonBody(Named) },
  responses: {
    200: json(
      PlayerName,
      'The name as it was kept: cleaned and cut, or Unknown if it may not be shown.',
    ),
    ...errors(...BODY_ERRORS, 'name_refused', 'unauthorized', 'unavailable'),
  },
});

export const eraseMe = createRoute({
  method: 'delete',
  path: '/me',
  summary: 'Erase your name, runs and scores',
  security: NEEDS_KEY,
  responses: { 200: json(Done, 'They are gone.'), ...errors('unauthorized', 'unavailable') },
});

export const getDevice = createRoute({
  method: 'get',
  path: '/device',
  summary: "Read the player keys in this browser's cookie",
  responses: { 200: json(DeviceKeys, 'The keys; none if there is no cookie.') },
});

export const changeDevice = createRoute({
  method: 'put',
  path: '/device',
  summary: "Add player keys to this browser's cookie, or take them out, and renew it",
  request: { body: jsonBody(DeviceChange) },
  responses: { 200: json(Done, 'The cookie is set.'), ...errors(...BODY_ERRORS) },
});

export const getHealth = createRoute({
  method: 'get',
  path: '/health',
  summary: 'See that the Worker answers',
  responses: { 200: json(Health, 'The build that is running.') },
});
