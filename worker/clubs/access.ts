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
import { isOffensive } from '../offensive';
import { readVisit, type Visit } from '../store/clubs';

type WorkerContext = Context<{ Bindings: Env }>;
type Role = 'member' | 'host';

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

/** Counts a wrong code, and throws `refusal` or, past the limit, `rate_limited`. */
export async function refuseGuess(c: WorkerContext, refusal: ApiError): Promise<never> {
  const key = addressOf(c.req);
  if ((await c.env.WRONG_CODES_BY_ADDRESS.limit({ key })).success && !isShutOut(c)) throw refusal;
  if (!isShutOut(c)) overLimitAt.set(key, Date.now());
  throw tooManyGuesses(c);
}

export const noSuchClub = (): ApiError => new ApiError('not_found', 'No club has this code.');

/** A member is never shut out, whoever is guessing from the same address. */
export async function visitClub(c: WorkerContext, code: string): Promise<Visit> {
  const visit = await readVisit(c.env.DB, 'code', cleanCode(code), await optionalPlayerId(c.req));
  if (!visit) return refuseGuess(c, noSuchClub());
  if (!visit.you && isShutOut(c)) throw tooManyGuesses(c);
  return visit;
}

export function requireRole({ club, you }: Visit, role: Role): Required<Visit> {
  if (!you) throw new ApiError('forbidden', "This is for the club's members.");
  if (role === 'host' && !you.host) throw new ApiError('forbidden', 'Only a host can do this.');
  return { club, you };
}

export async function clubAs(c: WorkerContext, code: string, role: Role): Promise<Required<Visit>> {
  await requirePlayerId(c.req);
  return requireRole(await visitClub(c, code), role);
}

export async function roundAs(c: WorkerContext, id: string, role: Role): Promise<Required<Visit>> {
  const visit = await readVisit(c.env.DB, 'round', id, await requirePlayerId(c.req));
  if (!visit) throw new ApiError('not_found', 'No round has this id.');
  return requireRole(visit, role);
}

/** The name as it is stored. `field` is where the request had it. */
export function requireName(typed: string | undefined, graphemes: number, field = 'name'): string {
  const name = cleanText(typed ?? '', graphemes);
  if (!name) throw new ApiError('invalid_request', `${field}: must not be empty`);
  if (isOffensive(name)) throw new ApiError('name_refused', `That ${field} cannot be shown here.`);
  return name;
}
