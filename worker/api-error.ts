import type { ErrorBody, ErrorCode } from '../src/lib/protocol/errors';
import { MAX_BODY_BYTES } from '../src/lib/protocol/limits';
import { logFault } from './log';

/** An error whose code and message are meant for the caller. */
export class ApiError extends Error {
  readonly body: ErrorBody;

  constructor(
    code: ErrorCode,
    message: string,
    tick?: number,
    reason?: ErrorBody['error']['reason'],
  ) {
    super(message);
    this.body = { error: { code, message, tick, reason } };
  }
}

/** Logs the failure of something that the Worker depends on, and asks the caller to try again. */
export function unavailable(part: string, cause: unknown): ApiError {
  logFault('unavailable', { part, cause: String(cause) });
  const error = new ApiError('unavailable', `The ${part} is not answering. Try again in a moment.`);
  return Object.assign(error, { cause });
}

export function tooLarge(): ApiError {
  return new ApiError('too_large', `A request's body is at most ${MAX_BODY_BYTES} bytes.`);
}
