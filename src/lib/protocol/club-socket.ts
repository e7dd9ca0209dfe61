/** The club's object answers this without waking, so a page can tell that its line is alive. */
export const PING = 'ping';
export const PONG = 'pong';

/** Why the server closes a socket. */
export const CLOSE_CODES = {
  normal: 1000,
  /** Too many messages, or one that is refused. */
  policy: 1008,
  tooBig: 1009,
  tryAgain: 1013,
  notMember: 4403,
  /** The member has opened too many. */
  tooMany: 4429,
};
