import type { Context, MiddlewareHandler } from 'hono';
import { PER_MINUTE } from '../../src/lib/protocol/limits';
import type { Env } from '../env';
import { ApiError } from '../api-error';
import { addressOf } from './address';
import { playerIdOf } from './auth';

type Kind = keyof typeof PER_MINUTE;

const READS = ['GET', 'HEAD', 'OPTIONS'];
const PERIOD_SECONDS = 60;

const NOUNS: Record<Kind, string> = {
  NEW_RUNS: 'new runs',
  PLAY: 'chunks, moves or polls',
  CHANGES: 'changes',
};

function kindOf(path: string): Kind {
  if (path === '/api/runs') return 'NEW_RUNS';
  return /^\/api\/(runs|clubs)\/[^/]+\/(inputs|resume|moves|polls)$/.test(path)
    ? 'PLAY'
    : 'CHANGES';
}

export function rateLimited(c: Context, caller: 'player' | 'address', allowance: string): ApiError {
  c.header('Retry-After', String(PERIOD_SECONDS));
  const message = `Each ${caller} is allowed ${allowance} a minute. Wait a moment.`;
  return new ApiError('rate_limited', message);
}

/** The player is counted first, so that one who is refused does not use up a shared address. */
export const limitWrites: MiddlewareHandler<{ Bindings: Env }> = async (c, next) => {
  if (READS.includes(c.req.method)) return next();
  const kind = kindOf(c.req.path);
  const counts = [
    ['player', c.env[`${kind}_BY_PLAYER`], await playerIdOf(c.req)],
    ['address', c.env[`${kind}_BY_ADDRESS`], addressOf(c.req)],
  ] as const;
  for (const [caller, limiter, key] of counts) {
    if (key === undefined || (await limiter.limit({ key })).success) continue;
    throw rateLimited(c, caller, `${PER_MINUTE[kind][caller]} ${NOUNS[kind]}`);
  }
  return next();
};
