// Finds the club that a request is for, and checks who is asking.
import type { Context } from 'hono';
import { cleanCode } from '../../src/lib/protocol/club-code';
import { WRONG_CODES_PER_MINUTE } from '../../src/lib/protocol/club-limits';
import { cleanText } from '../../src/lib/protocol/names';
import { ApiError } from '../api-error';
import type { Env } from '../env';
import { addressOf } from '../middleware/address';
import { optionalPlayerId, requirePlayerId } from '../middleware/auth';
import { rateLimited } from '../middleware/rate-limits';
import { readVisit, type Visit } from '../store/clubs';
import { guardedDatabase, REFUSALS, type Role } from '../store/guards';
import { findSeatByCode } from '../store/seat-cards';

type WorkerContext = Context<{ Bindings: Env }>;

/** A member who has been let in to do something. */
interface Access extends Required<Visit> {
  playerId: string;
  /** For their writes, which it refuses if they have lost the role meanwhile. */
  db: D1Database;
}

const MINUTE_MS = 60_000;

/**
 * When each address was last over its limit of wrong codes. For a minute its right codes are
 * refused too, or a guesser could tell them by the answer. A new isolate learns at its first miss.
 */
const overLimitAt = new Map<string, number>();

const tooManyGuesses = (c: WorkerContext): ApiError =>
  rateLimited(c, 'address', `${WRONG_CODES_PER_MINUTE} wrong codes`);

function isShutOut(c: WorkerContext): boolean {
  for (const [address, at] of overLimitAt) {
    if (Math.abs(Date.now() - at) >= MINUTE_MS) overLimitAt.delete(address);
  }
  return overLimitAt.has(addressOf(c.req));
}

export function refuseIfShutOut(c: WorkerContext): void {
  if (isShutOut(c)) throw tooManyGuesses(c);
}

/** Counts a wrong code, and throws `refusal` or, past the limit, `rate_limited`. */
export async function refuseGuess(c: WorkerContext, refusal: ApiError): Promise<never> {
  const key = addressOf(c.req);
  if ((await c.env.WRONG_CODES_BY_ADDRESS.limit({ key })).success && !isShutOut(c)) throw refusal;
  if (!isShutOut(c)) overLimitAt.set(key, Date.now());
  throw tooManyGuesses(c);
}

const hasCard = async (db: D1Database, { club }: Visit, typed?: string): Promise<boolean> =>
  !!typed && (await findSeatByCode(db, cleanCode(typed), Date.now()))?.club === club.id;

export const noSuchClub = (): ApiError => new ApiError('not_found', 'No club has this code.');

/**
 * A former code is a wrong one, but to a member, or with a card as `seat`: a printed
 * card outlasts a change. A member is never shut out, whoever is guessing.
 */
export async function visitClub(c: WorkerContext, typed: string, seat?: string): Promise<Visit> {
  const code = cleanCode(typed);
  const visit = await readVisit(c.env.DB, 'anyCode', code, await optionalPlayerId(c.req));
  if (visit?.you) return visit;
  if (!visit || (visit.club.code !== code && !(await hasCard(c.env.DB, visit, seat)))) {
    return refuseGuess(c, noSuchClub());
  }
  refuseIfShutOut(c);
  return visit;
}

export function requireRole({ club, you }: Visit, role: Role): Required<Visit> {
  if (!you) throw REFUSALS.not_member();
  if (role === 'host' && !you.host) throw REFUSALS.not_host();
  return { club, you };
}

export function accessAs(c: WorkerContext, visit: Visit, playerId: string, role: Role): Access {
  const db = guardedDatabase(c.env.DB, { club: visit.club.id, playerId, role });
  return { ...requireRole(visit, role), playerId, db };
}

export async function clubAs(c: WorkerContext, code: string, role: Role): Promise<Access> {
  const playerId = await requirePlayerId(c.req);
  return accessAs(c, await visitClub(c, code), playerId, role);
}

export async function roundAs(c: WorkerContext, id: string, role: Role): Promise<Access> {
  const playerId = await requirePlayerId(c.req);
  const visit = await readVisit(c.env.DB, 'round', id, playerId);
  if (!visit) throw new ApiError('not_found', 'No round has this id.');
  return accessAs(c, visit, playerId, role);
}

/**
 * The name as it is stored. `field` is where the request had it. No filter judges it: only the
 * club sees it, and a host can change it.
 */
export function requireName(typed: string | undefined, graphemes: number, field = 'name'): string {
  const name = cleanText(typed ?? '', graphemes);
  if (!name) throw new ApiError('invalid_request', `${field}: must not be empty`);
  return name;
}
