// A socket cannot send a key in a header, and a key must not be put in an address.
import type { HonoRequest } from 'hono';
import { decode, sign, verify } from 'hono/jwt';
import { ApiError } from '../api-error';
import { readSeatHolder, type Seat } from '../store/members';

const TICKET_SECONDS = 60;

/** Only the server knows a club's id. With the player in it, a ticket dies when its seat is handed on. */
const secretOf = (club: string, player: string): string => `${club}/${player}`;

export function signTicket(club: string, { member, player }: Seat): Promise<string> {
  const exp = Math.ceil(Date.now() / 1000) + TICKET_SECONDS;
  return sign({ sub: member, exp }, secretOf(club, player), 'HS256');
}

export async function isTicketOf(club: string, player: string, ticket: string): Promise<boolean> {
  return !!(await verify(ticket, secretOf(club, player), 'HS256').catch(() => undefined));
}

export const wrongTicket = (): ApiError =>
  new ApiError('forbidden', 'The ticket is wrong or old. Ask for a new one.');

export function requireUpgrade(request: HonoRequest): void {
  if (request.header('Upgrade')?.toLowerCase() === 'websocket') return;
  throw new ApiError('invalid_request', 'This route is a WebSocket.');
}

function memberNamedBy(ticket: string): string {
  try {
    return String(decode(ticket).payload.sub);
  } catch {
    return '';
  }
}

/** The seat whose ticket it is, if it is good. */
export async function readTicket(
  db: D1Database,
  club: string,
  ticket: string,
): Promise<Seat | undefined> {
  const member = memberNamedBy(ticket);
  const player = await readSeatHolder(db, club, member);
  return player && (await isTicketOf(club, player, ticket)) ? { member, player } : undefined;
}
