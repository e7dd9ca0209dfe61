// A socket cannot send a key in a header, and a key must not be put in an address.
import { sign, verify } from 'hono/jwt';

const TICKET_SECONDS = 60;

/** Only the server knows a club's id, so that is the secret. */
export function signTicket(club: string, member: string): Promise<string> {
  return sign({ sub: member, exp: Math.ceil(Date.now() / 1000) + TICKET_SECONDS }, club, 'HS256');
}

/** The member whose ticket it is, if it is good. */
export async function readTicket(club: string, ticket: string): Promise<string | undefined> {
  const payload = await verify(ticket, club, 'HS256').catch(() => undefined);
  return payload?.sub as string | undefined;
}
