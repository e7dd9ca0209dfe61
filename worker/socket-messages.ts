// What a page may send on a socket, and how often.
import type { z } from 'zod';
import { MAX_MESSAGE_LENGTH, type MESSAGE_RATE } from '../src/lib/protocol/club-limits';
import { CLOSE_CODES } from '../src/lib/protocol/club-socket';

type Rate = typeof MESSAGE_RATE;

export interface MessageKind<Message> {
  schema: z.ZodType<Message>;
  /** As the sender of anything else is told them. */
  fields: string;
  rate: Rate;
}

const allowances = new WeakMap<WebSocket, { at: number; left: number }>();

/**
 * A socket saves up what it does not use of its rate. A busy server or a stalled network delivers
 * many seconds' messages at once, and that must not look like a flood.
 */
function maySend(socket: WebSocket, openedAt: number, rate: Rate): boolean {
  const { messages, seconds, mostSaved } = rate;
  const { at, left } = allowances.get(socket) ?? { at: openedAt, left: messages };
  const earned = (Math.max(0, Date.now() - at) * messages) / (seconds * 1000);
  const allowed = Math.min(left + earned, mostSaved);
  allowances.set(socket, { at: Date.now(), left: allowed - 1 });
  return allowed >= 1;
}

/** A message of any other kind closes the socket, with the reason. */
export function readMessage<Message>(
  socket: WebSocket,
  openedAt: number,
  message: unknown,
  { schema, fields, rate }: MessageKind<Message>,
): Message | void {
  if (!maySend(socket, openedAt, rate)) {
    const reason = `Send at most ${rate.messages} messages in ${rate.seconds} s.`;
    return socket.close(CLOSE_CODES.policy, reason);
  }
  if (typeof message !== 'string' || message.length > MAX_MESSAGE_LENGTH) {
    const reason = `A message is text of at most ${MAX_MESSAGE_LENGTH} characters.`;
    return socket.close(CLOSE_CODES.tooBig, reason);
  }
  try {
    return schema.parse(JSON.parse(message));
  } catch {
    socket.close(CLOSE_CODES.policy, `A message is JSON: {${fields}}.`);
  }
}
