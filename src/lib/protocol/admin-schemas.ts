// The browser imports only types from here, which keeps zod out of its bundle.
import { z } from 'zod';
import { MAX_PRUNE_DAYS } from './limits';
import { Board, Period, ReplayFile, RunSummary } from './schemas';

const Time = z.iso.datetime();
const ActId = z.int().positive();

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
export const AdminRun = RunSummary.omit({ opensAt: true })
  .extend({
    player: PlayerId,
    banned: z.boolean(),
    hold: z.string().optional().describe('Why the game held the run.'),
    reportedAt: Time.optional().describe('When the first report since the last look came.'),
  })
  .meta({ id: 'Case' });
export type AdminRun = z.infer<typeof AdminRun>;

export const AdminRunWithReplay = AdminRun.extend({ replay: ReplayFile }).meta({
  id: 'OpenedCase',
});
export type AdminRunWithReplay = z.infer<typeof AdminRunWithReplay>;

export const Queue = z.object({ runs: z.array(AdminRun), more: z.boolean() }).meta({ id: 'Queue' });
export type Queue = z.infer<typeof Queue>;

export const Bans = z
  .object({
    players: z.array(z.object({ id: PlayerId, name: z.string() })),
    next: PlayerId.optional().describe('Send it as `after` for more.'),
  })
  .meta({ id: 'Bans' });
export type Bans = z.infer<typeof Bans>;

/** One thing that the operator did. */
export const Act = z
  .object({
    id: ActId,
    at: Time,
    kind: z.enum([...RunAct.options, ...PlayerAct.options, 'clear', 'undo-clear', 'prune']),
    player: PlayerId.optional(),
    name: z.string().optional().describe("The player's name now."),
    run: z.string().optional(),
    board: z.string().optional().describe('Such as `maze/all` or `maze/week/2026-12-21`.'),
    undone: z.boolean(),
    pruned: z.int().optional(),
  })
  .meta({ id: 'Act' });
export type Act = z.infer<typeof Act>;

export const AuditLog = z
  .object({ acts: z.array(Act), next: ActId.optional().describe('Send it as `after` for more.') })
  .meta({ id: 'Log' });
export type AuditLog = z.infer<typeof AuditLog>;

export const BoardPath = z.object({ game: z.string(), period: Period });
export type BoardPath = z.infer<typeof BoardPath>;

export const AdminBoard = z
  .object({
    entries: Board.shape.entries,
    clearing: z.object({ id: ActId, at: Time }).optional().describe('The latest one in force.'),
  })
  .meta({ id: 'AdminBoard' });
export type AdminBoard = z.infer<typeof AdminBoard>;

export const PruneQuery = z.object({
  days: z.coerce.number().int().min(1).max(MAX_PRUNE_DAYS),
  after: z
    .string()
    .regex(/^\d{1,15}-[0-9a-f]{1,64}$/, 'must be the `next` of an earlier reply')
    .optional(),
});
export type PruneQuery = z.infer<typeof PruneQuery>;

export const PruneBatch = z
  .object({ runs: z.int(), next: z.string().optional().describe('Send it as `after` to go on.') })
  .meta({ id: 'PruneBatch' });
export type PruneBatch = z.infer<typeof PruneBatch>;
