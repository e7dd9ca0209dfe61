/** Every error code of the API, with its HTTP status. */
export const ERROR_STATUS = {
  malformed_json: 400,
  unauthorized: 401,
  forbidden: 403,
  admin_off: 403,
  wrong_seat: 403,
  not_found: 404,
  unknown_game: 404,
  stale_client: 409,
  out_of_step: 409,
  finished: 409,
  already_played: 409,
  sealed: 409,
  not_open: 409,
  closed: 409,
  name_taken: 409,
  club_full: 409,
  too_many_clubs: 409,
  too_many_rounds: 409,
  too_many_lists: 409,
  list_changed: 409,
  round_under_way: 409,
  nothing_missed: 409,
  last_host: 409,
  already_member: 409,
  no_card: 409,
  seat_empty: 409,
  gone: 410,
  too_large: 413,
  invalid_request: 422,
  invalid_options: 422,
  too_few_words: 422,
  invalid_input: 422,
  score_mismatch: 422,
  too_fast: 422,
  name_refused: 422,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export const GONE_REASONS = ['hidden', 'erased', 'pruned'] as const;

export interface ErrorBody {
  error: {
    code: ErrorCode;
    message: string;
    /** With `out_of_step` and `finished`: the tick that the referee has reached. */
    tick?: number;
    /** With `gone`: what became of the run. */
    reason?: (typeof GONE_REASONS)[number];
  };
}
