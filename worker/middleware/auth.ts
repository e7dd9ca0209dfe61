import type { HonoRequest, MiddlewareHandler } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import { ApiError } from '../api-error';
import type { Env } from '../env';
import { sha256 } from '../random';

const BEARER_KEY = /^Bearer +([0-9a-f]{32})$/i;

/** A player's id is the SHA-256 of their key. The key itself is never stored. */
export async function playerIdOf(request: HonoRequest): Promise<string | undefined> {
  const key = BEARER_KEY.exec(request.header('Authorization') ?? '')?.[1];
  return key && sha256(key.toLowerCase());
}

export async function requirePlayerId(request: HonoRequest): Promise<string> {
  const playerId = await playerIdOf(request);
  if (playerId) return playerId;
  throw new ApiError('unauthorized', 'Send "Authorization: Bearer KEY", with 32 hex digits.');
}

/** A caller may send no key, but not a malformed one. */
export async function optionalPlayerId(request: HonoRequest): Promise<string | undefined> {
  return request.header('Authorization') ? requirePlayerId(request) : undefined;
}

export const requireAdminToken: MiddlewareHandler<{ Bindings: Env }> = async (c, next) => {
  const token = c.env.ADMIN_TOKEN?.trim();
  if (!token) {
    throw new ApiError('admin_off', 'Moderation is off: this arcade has no ADMIN_TOKEN secret.');
  }
  const given = /^Bearer +(.+)$/i.exec(c.req.header('Authorization') ?? '')?.[1] ?? '';
  if (!(await timingSafeEqual(token, given))) {
    throw new ApiError('unauthorized', 'The admin token is missing or wrong.');
  }
  return next();
};
