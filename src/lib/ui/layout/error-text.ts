import type { ErrorCode } from '../../protocol/errors';

const DISAGREED = "The referee's replay of it came out differently.";

/** The API's own messages are for programmers, so a player is told by the error's code. */
const TEXTS: Partial<Record<ErrorCode, string>> = {
  already_played: "You have already played today's daily.",
  sealed: 'That run cannot be challenged, since others may still have to play the same.',
  not_found: 'The server does not know that run.',
  gone: 'That run has been removed.',
  invalid_options: 'That link is not for this game.',
  out_of_step: 'It was continued on another device.',
  too_fast: "This device's clock ran ahead of the referee's.",
  score_mismatch: DISAGREED,
  invalid_input: DISAGREED,
  rate_limited: 'That was too many tries in one minute. Wait a moment.',
  unavailable: 'The server did not answer.',
};

export const errorText = (code: ErrorCode): string =>
  TEXTS[code] ?? 'The server could not do that.';
