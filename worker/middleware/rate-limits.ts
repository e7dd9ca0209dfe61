import type { HonoRequest, MiddlewareHandler } from 'hono';
import { expandIPv6 } from 'hono/utils/ipaddr';
import { PER_MINUTE } from '../../src/lib/protocol/limits';
import type { Env } from '../env';
import { ApiError } from '../api-error';
import { playerIdOf } from './auth';

type Kind = keyof typeof PER_MINUTE;

const READS = ['GET', 'HEAD', 'OPTIONS'];
const PERIOD_SECONDS = 60;
const IPV6_NETWORK_GROUPS = 4;

const NOUNS: Record<Kind, string> = {
  NEW_RUNS: 'new runs',
  PLAY: 'chunks or moves',
  CHANGES: 'changes',
};

export const isWrite = (method: string): boolean => !READS.includes(method.toUpperCase());

function kindOf(path: string): Kind {
  if (path === '/api/runs') return 'NEW_RUNS';
  return /^\/api\/runs\/[^/]+\/(inputs|moves)$/.test(path) ? 'PLAY' : 'CHANGES';
}

/** One IPv6 subscriber has a whole /64 of addresses to choose from, so that counts as one. */
function addressOf(request: HonoRequest): string {
  const address = request.header('CF-Connecting-IP') ?? '';
  if (!/^[0-9a-f]*:[0-9a-f:]+$/i.test(address)) return address;
  return expandIPv6(address).split(':', IPV6_NETWORK_GROUPS).join(':');
}

/** The player is counted first, so that one who is refused does not use up a shared address. */
export const limitWrites: MiddlewareHandler<{ Bindings: Env }> = async (c, next) => {
  if (!isWrite(c.req.method)) return next();
  const kind = kindOf(c.req.path);
  const counts = [
    ['player', c.env[`${kind}_BY_PLAYER`], await playerIdOf(c.req)],
    ['address', c.env[`${kind}_BY_ADDRESS`], addressOf(c.req)],
  ] as const;
  for (const [caller, limiter, key] of counts) {
    if (key === undefined || (await limiter.limit({ key })).success) continue;
    c.header('Retry-After', String(PERIOD_SECONDS));
    const allowance = `${PER_MINUTE[kind][caller]} ${NOUNS[kind]} a minute`;
    throw new ApiError('rate_limited', `Each ${caller} is allowed ${allowance}. Wait a moment.`);
  }
  return next();
};
