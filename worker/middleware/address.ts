import type { HonoRequest } from 'hono';
import { expandIPv6 } from 'hono/utils/ipaddr';

const IPV6_NETWORK_GROUPS = 4;

/** One IPv6 subscriber has a whole /64 of addresses to choose from, so that counts as one. */
export function addressOf(request: HonoRequest): string {
  const address = request.header('CF-Connecting-IP') ?? '';
  if (!/^[0-9a-f]*:[0-9a-f:]+$/i.test(address)) return address;
  return expandIPv6(address).split(':', IPV6_NETWORK_GROUPS).join(':');
}
