// The browser imports only types from here, which keeps zod out of its bundle.
import { z } from 'zod';
import { ADMIN_PAGE_SIZE, MAX_PRUNE_DAYS } from './limits';
import { listOf } from './list';
import { Board } from './board-schemas';
import {
  Done,
  named,
  Period,
  PlayerName,
  ReplayFile,
  ReportReason,
  RunSummary,
  Time,
} from './schemas';

const ActId = z.int().positive();
const BoardId = z.string().describe('Such as `<game>/all` or `<game>/week/2026-12-21`.');
const Clearing = z.object({ id: ActId, at: Time });

export const RunAct = z.enum(['approve', 'hide', 'restore', 'dismiss']);
export type RunAct = z.infer<typeof RunAct>;

export const PlayerAct = z.enum(['ban', 'unban', 'reset-name']);
export type PlayerAct = z.infer<typeof PlayerAct>;

export const PlayerId = z
  .string()
  .toLowerCase()
  .regex(/^[0-9a-f]{64}$/, 'must be 64 hex digits')
  .describe("The SHA-256 of the player's key.");

/** A finished run as the operator sees it. */
export const AdminRun = RunSummary.omit({ opensAt: true, private: true, neededScore: true })
  .extend({
    player: PlayerId,
    banned: z.boolean(),
    hasWords: z.boolean().optional().describe("It played a club's list, so its score is points."),
    hold: z.string().optional().describe('Why the game held the run.'),
    vouchedBy: z.string().optional().describe('The later run that let it through its hold.'),
    vouchedFor: z.array(z.string()).optional().describe('The held runs that it let through.'),
    reportedAt: Time.optional().describe('When the first report since the last look came.'),
    reportReasons: listOf(ReportReason, ReportReason.options.length)
      .optional()
      .describe('The reasons that reporters gave, if they gave any.'),
  })
  .meta({ id: 'Case' });
export type AdminRun = z.infer<typeof AdminRun>;

/** How a run stands on one of the boards that it was played for. */
export const Standing = z.object({
  board: BoardId,
  best: z.boolean().describe("It is on the board, as its player's row."),
  cleared: z.boolean().describe('A clearing keeps it off the board.'),
});
export type Standing = z.infer<typeof Standing>;

export const AdminRunWithReplay = AdminRun.extend({
  replay: ReplayFile,
  standings: z.array(Standing),
}).meta({
  id: 'OpenedCase',
});
export type AdminRunWithReplay = z.infer<typeof AdminRunWithReplay>;

export const QueueCursor = z
  .string()
  .regex(/^(held|reported)-\d{1,15}-[0-9a-f]{1,64}$/, 'must be the `next` of an earlier reply');

export const Queue = named('Queue', {
  runs: listOf(AdminRun, ADMIN_PAGE_SIZE),
  more: z.boolean(),
  next: QueueCursor.optional().describe('Send it as `after` for more.'),
});
export type Queue = z.infer<typeof Queue>;

export const Bans = named('Bans', {
  players: listOf(PlayerName.extend({ id: PlayerId }), ADMIN_PAGE_SIZE),
  next: PlayerId.optional().describe('Send it as `after` for more.'),
});
export type Bans = z.infer<typeof Bans>;

export const FoundPlayer = PlayerName.extend({
  id: PlayerId,
  banned: z.boolean(),
  lastRun: z.string().optional(),
});
export type FoundPlayer = z.infer<typeof FoundPlayer>;

export const FoundPlayers = named('FoundPlayers', {
  players: listOf(FoundPlayer, ADMIN_PAGE_SIZE),
  more: z.boolean().describe('Others match too.'),
  incomplete: z.boolean().describe('Some older names were not searched. Asking again adds more.'),
});
export type FoundPlayers = z.infer<typeof FoundPlayers>;

/** One thing that the operator did, or a held run that was let through without them. */
export const Act = named('Act', {
  id: ActId,
  at: Time,
  kind: z.enum([
    ...RunAct.options,
    ...PlayerAct.options,
    'clear',
    'undo-clear',
    'prune',
    'delete-club',
    'let-through',
  ]),
  player: PlayerId.optional(),
  name: z.string().optional().describe("The player's name now."),
  nameThen: z.string().optional().describe('Their `displayName` at the time. Older acts lack it.'),
  run: z.string().optional(),
  board: BoardId.optional(),
  undone: z.boolean(),
  pruned: z.int().optional(),
});
export type Act = z.infer<typeof Act>;

export const AuditLog = named('Log', {
  acts: listOf(Act, ADMIN_PAGE_SIZE),
  next: ActId.optional().describe('Send it as `after` for more.'),
});
export type AuditLog = z.infer<typeof AuditLog>;

export const BoardPath = z.object({ game: z.string(), period: Period });
export type BoardPath = z.infer<typeof BoardPath>;

export const AdminBoard = named('AdminBoard', {
  entries: Board.shape.entries,
  clearing: Clearing.optional().describe('The latest one in force.'),
});
export type AdminBoard = z.infer<typeof AdminBoard>;

export const Undone = named('Undone', {
  ...Done.shape,
  clearing: Clearing.optional().describe("The board's latest one that is still in force."),
});

export const PruneQuery = z.object({
  days: z.coerce.number().int().min(1).max(MAX_PRUNE_DAYS),
  after: z
    .string()
    .regex(/^\d{1,15}-[0-9a-f]{1,64}$/, 'must be the `next` of an earlier reply')
    .optional(),
});
export type PruneQuery = z.infer<typeof PruneQuery>;

export const PruneBatch = named('PruneBatch', {
  runs: z.int(),
  next: z.string().optional().describe('Send it as `after` to go on.'),
});
export type PruneBatch = z.infer<typeof PruneBatch>;
