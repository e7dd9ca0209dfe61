// What a page may send on a club's socket, and how often.
import { MAX_MESSAGE_LENGTH, MESSAGE_RATE } from '../../src/lib/protocol/club-limits';
import { Claim } from '../../src/lib/protocol/club-schemas';
import { CLOSE_CODES } from '../../src/lib/protocol/club-socket';

const { messages, seconds, mostSaved } = MESSAGE_RATE;

const allowances = new WeakMap<WebSocket, { at: number; left: number }>();

/**
 * A socket saves up what it does not use of its rate. A busy server or a stalled network delivers
 * many seconds' messages at once, and that must not look like a flood.
 */
function maySend(socket: WebSocket, openedAt: number): boolean {
  const { at, left } = allowances.get(socket) ?? { at: openedAt, left: messages };
  const earned = (Math.max(0, Date.now() - at) * messages) / (seconds * 1000);
  const allowed = Math.min(left + earned, mostSaved);
  allowances.set(socket, { at: Date.now(), left: allowed - 1 });
  return allowed >= 1;
}

/** The running score in a message. Any other message closes the socket, with the reason. */
export function readClaim(socket: WebSocket, openedAt: number, message: unknown): Claim | void {
  if (!maySend(socket, openedAt)) {
    return socket.close(CLOSE_CODES.policy, `Send at most ${messages} messages in ${seconds} s.`);
  }
  if (typeof message !== 'string' || message.length > MAX_MESSAGE_LENGTH) {
    const reason = `A message is text of at most ${MAX_MESSAGE_LENGTH} characters.`;
    return socket.close(CLOSE_CODES.tooBig, reason);
  }
  try {
    return Claim.parse(JSON.parse(message));
  } catch {
    socket.close(CLOSE_CODES.policy, 'A message is JSON: {round, score}.');
  }
}
