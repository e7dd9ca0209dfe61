import type { HonoRequest } from 'hono';
import { LAN_ORIGIN_HEADER } from '../src/lib/protocol/loopback';

/** There if the caller sits at a self-hosted server that the others reach by another address. */
export const lanOriginOf = (request: HonoRequest): string | undefined =>
  URL.parse(request.header(LAN_ORIGIN_HEADER) ?? '')?.origin;

/** A link for other people's devices. */
export const invitationUrl = (request: HonoRequest, path: string): string =>
  new URL(path, lanOriginOf(request) ?? request.url).href;
