// The operator's routes under /api. The browser imports only types from here.
import { createRoute } from '@hono/zod-openapi';
import { z } from 'zod';
import {
  AdminBoard,
  AdminRun,
  AdminRunWithReplay,
  AuditLog,
  Bans,
  BoardPath,
  FoundPlayers,
  PlayerAct,
  PlayerId,
  PruneBatch,
  PruneQuery,
  Queue,
  QueueCursor,
  RunAct,
  Undone,
} from './admin-schemas';
import { ClubPath, FoundClubs } from './club-schemas';
import type { ErrorCode } from './errors';
import { MAX_RAW_NAME_LENGTH } from './limits';
import { errors, json, RunPath } from './openapi';
import { Done } from './schemas';

const NEEDS_TOKEN = [{ adminToken: [] }];
const ActId = z.coerce.number().int().positive();

const adminErrors = (...codes: ErrorCode[]): object =>
  errors('unauthorized', 'admin_off', 'invalid_request', 'rate_limited', 'unavailable', ...codes);

export const getQueue = createRoute({
  method: 'get',
  path: '/admin/queue',
  summary: 'List the held and the reported runs',
  security: NEEDS_TOKEN,
  request: { query: z.object({ after: QueueCursor.optional() }) },
  responses: {
    200: json(Queue, 'One page: held before reported, and newest first.'),
    ...adminErrors(),
  },
});

export const getRun = createRoute({
  method: 'get',
  path: '/admin/runs/{id}',
  summary: 'Read any finished run, even if it or its replay is hidden',
  security: NEEDS_TOKEN,
  request: { params: RunPath },
  responses: { 200: json(AdminRunWithReplay, 'The run.'), ...adminErrors('not_found', 'gone') },
});

export const actOnRun = createRoute({
  method: 'post',
  path: '/admin/runs/{id}/{act}',
  summary: 'Approve, hide or restore a run, or dismiss its reports',
  security: NEEDS_TOKEN,
  request: { params: RunPath.extend({ act: RunAct }) },
  responses: {
    200: json(AdminRun, 'The run as it stands now. An act that does not apply changes nothing.'),
    ...adminErrors('not_found', 'gone'),
  },
});

export const getBans = createRoute({
  method: 'get',
  path: '/admin/bans',
  summary: 'List the banned players',
  security: NEEDS_TOKEN,
  request: { query: z.object({ after: PlayerId.optional() }) },
  responses: { 200: json(Bans, 'One page of them.'), ...adminErrors() },
});

export const findPlayers = createRoute({
  method: 'get',
  path: '/admin/players',
  summary: 'Find players by the start of their name, or the whole of a made-up one',
  security: NEEDS_TOKEN,
  request: { query: z.object({ name: z.string().min(1).max(MAX_RAW_NAME_LENGTH) }) },
  responses: { 200: json(FoundPlayers, 'The first of them.'), ...adminErrors() },
});

export const actOnPlayer = createRoute({
  method: 'post',
  path: '/admin/players/{id}/{act}',
  summary: 'Ban or unban a player, or reset their name',
  security: NEEDS_TOKEN,
  request: { params: z.object({ id: PlayerId, act: PlayerAct }) },
  responses: { 200: json(Done, 'It is done.'), ...adminErrors('not_found') },
});

const ON_A_BOARD = {
  security: NEEDS_TOKEN,
  request: { params: BoardPath },
  responses: {
    200: json(AdminBoard, 'The board as it stands now.'),
    ...adminErrors('unknown_game'),
  },
};

export const getBoard = createRoute({
  method: 'get',
  path: '/admin/boards/{game}/{period}',
  summary: 'Read a board, and when it was cleared',
  ...ON_A_BOARD,
});

export const clearBoard = createRoute({
  method: 'post',
  path: '/admin/boards/{game}/{period}/clear',
  summary: 'Clear a board',
  ...ON_A_BOARD,
});

export const getLog = createRoute({
  method: 'get',
  path: '/admin/acts',
  summary: 'List what the operator has done, newest first',
  security: NEEDS_TOKEN,
  request: { query: z.object({ after: ActId.optional() }) },
  responses: { 200: json(AuditLog, 'One page of the log.'), ...adminErrors() },
});

export const undoClearing = createRoute({
  method: 'post',
  path: '/admin/acts/{id}/undo',
  summary: 'Undo the clearing of a board',
  security: NEEDS_TOKEN,
  request: { params: z.object({ id: ActId }) },
  responses: {
    200: json(Undone, 'Its runs are back, unless another clearing keeps them off.'),
    ...adminErrors('not_found'),
  },
});

const ON_OLD_RUNS = {
  security: NEEDS_TOKEN,
  request: { query: PruneQuery },
  responses: { 200: json(PruneBatch, 'How many, in one batch of old runs.'), ...adminErrors() },
};

export const countSpareRuns = createRoute({
  method: 'get',
  path: '/admin/spare-runs',
  summary: 'Count the old runs that no board and no act of the operator could need',
  ...ON_OLD_RUNS,
});

export const pruneSpareRuns = createRoute({
  method: 'delete',
  path: '/admin/spare-runs',
  summary: 'Prune them, for good',
  ...ON_OLD_RUNS,
});

export const findClubs = createRoute({
  method: 'get',
  path: '/admin/clubs',
  summary: 'Find clubs by their code, their link or a part of their name',
  security: NEEDS_TOKEN,
  request: { query: z.object({ name: z.string().max(MAX_RAW_NAME_LENGTH) }) },
  responses: { 200: json(FoundClubs, 'At most one page, newest first.'), ...adminErrors() },
});

export const deleteClub = createRoute({
  method: 'delete',
  path: '/admin/clubs/{code}',
  summary: 'Delete a club, for good',
  security: NEEDS_TOKEN,
  request: { params: ClubPath },
  responses: { 200: json(Done, 'It is gone.'), ...adminErrors('not_found') },
});
