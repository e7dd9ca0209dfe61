import type { MiddlewareHandler } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import { ADMIN_TRIES_PER_MINUTE } from '../../src/lib/protocol/limits';
import { ApiError } from '../api-error';
import type { Env } from '../env';
import { addressOf } from './address';
import { rateLimited } from './rate-limits';

/**
 * The addresses whose last token was right. Their next request is not counted as a try, so the
 * operator's own work is never limited. A new isolate starts with none, which only counts more.
 */
const trusted = new Set<string>();

const wrongToken = (): ApiError =>
  new ApiError('unauthorized', 'The admin token is missing or wrong.');

export const requireAdminToken: MiddlewareHandler<{ Bindings: Env }> = async (c, next) => {
  const token = c.env.ADMIN_TOKEN?.trim();
  if (!token) {
    throw new ApiError('admin_off', 'Moderation is off: this arcade has no ADMIN_TOKEN secret.');
  }
  const given = /^Bearer +(.+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];
  // This is no guess. Counting it would let any page that the operator visits lock them out.
  if (!given) throw wrongToken();

  const address = addressOf(c.req);
  const isRight = await timingSafeEqual(token, given);
  // With no `await` between these two, guesses sent all at once cannot share the trust.
  const isTry = !trusted.has(address);
  if (!isRight) trusted.delete(address);
  // Past the limit the right token is refused too, or a guesser could tell it by its answer.
  if (isTry && !(await c.env.ADMIN_TRIES_BY_ADDRESS.limit({ key: address })).success) {
    throw rateLimited(c, 'address', `${ADMIN_TRIES_PER_MINUTE} tries at the admin token`);
  }
  if (!isRight) throw wrongToken();
  trusted.add(address);
  return next();
};
