import type { HonoRequest } from 'hono';
import { ApiError } from '../api-error';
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
