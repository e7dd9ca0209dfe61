// The API client. Its paths, parameters and replies are typed by the routes that the Worker answers.
import type { z } from 'zod';
import type * as adminRoutes from '../../protocol/admin-routes';
import type * as clubRoutes from '../../protocol/club-routes';
import type { ErrorBody, ErrorCode } from '../../protocol/errors';
import type { Json } from '../../protocol/openapi';
import type * as publicRoutes from '../../protocol/public-routes';

/** How long play waits for the referee at the first try. */
export const REFEREE_TIMEOUT_MS = 3000;
export const PAGE_TIMEOUT_MS = 10_000;
export const LONGEST_TIMEOUT_MS = 30_000;
const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 8000;

type Values<Module> = Module[keyof Module];

/** Every route, by a name such as `GET /runs/{id}`. */
type Routes = {
  [
    Route in
      | Values<typeof publicRoutes>
      | Values<typeof clubRoutes>
      | Values<typeof adminRoutes> as `${Uppercase<Route['method']>} ${Route['path']}`
  ]: Route;
};

type InputOf<Route> = { key?: string } & (Route extends { request: { params: infer Params } }
  ? { params: z.output<Params> }
  : unknown) &
  (Route extends { request: { query: infer Query } } ? { query: z.output<Query> } : unknown) &
  (Route extends { request: { body: Json<infer Body> } } ? { body: z.output<Body> } : unknown);

type ReplyOf<Route> = Route extends {
  responses: { 200: Json<infer Reply> } | { 201: Json<infer Reply> };
}
  ? z.output<Reply>
  : never;

/** A request that has not been sent. */
export interface ApiRequest<Reply> {
  method: string;
  url: string;
  /** The player's key, or the admin token. */
  key?: string;
  body?: unknown;
  /** Never set: it only carries the type of the reply. */
  reply?: Reply;
}

/** The server answered with an error. Any other failure is the network's. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly detail: ErrorBody['error'],
  ) {
    super(detail?.message);
  }
}

/** Whether the server has refused for good, so that the same request would fail again. */
export const isFinal = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.status < 500 && error.status !== 429;

/** A request that got no answer counts as `unavailable`. */
export const errorCodeOf = (error: unknown): ErrorCode =>
  (error instanceof ApiError && error.detail?.code) || 'unavailable';

/** Such as `route('GET /runs/{id}', { params: { id } })`. */
export function route<Name extends keyof Routes>(
  name: Name,
  input: InputOf<Routes[Name]>,
): ApiRequest<ReplyOf<Routes[Name]>> {
  const {
    key,
    body,
    params,
    query = {},
  } = input as {
    key?: string;
    body?: unknown;
    params?: Record<string, string>;
    query?: Record<string, string | undefined>;
  };
  const [method, pattern] = name.split(' ') as [string, string];
  const path = pattern.replace(/{(\w+)}/g, (_, param) => encodeURIComponent(params![param]!));
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = given.length > 0 ? `?${new URLSearchParams(given as string[][])}` : '';
  return { method, url: `/api${path}${search}`, key, body };
}

export async function send<Reply>(
  request: ApiRequest<Reply>,
  timeoutMs = PAGE_TIMEOUT_MS,
): Promise<Reply> {
  const { method, url, key, body } = request;
  const response = await fetch(url, {
    method,
    headers: {
      'content-type': 'application/json',
      ...(key && { authorization: `Bearer ${key}` }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(timeoutMs),
  });
  return readReply(request, response);
}

/** The request is passed for its type alone. */
export async function readReply<Reply>(
  _request: ApiRequest<Reply>,
  response: Response,
): Promise<Reply> {
  const reply: unknown = await response.json();
  if (!response.ok) throw new ApiError(response.status, (reply as ErrorBody).error);
  return reply as Reply;
}

export interface RetryOptions {
  /** Called after each try that may go better the next time. */
  onFailure?(): void;
  firstTimeoutMs?: number;
  longestDelayMs?: number;
}

/**
 * Repeats `attempt` until it succeeds or the server refuses it for good. Each try comes later than
 * the last, and may take longer: on a slow line, a fixed timeout would cut off every one of them.
 */
export async function withRetries<Value>(
  attempt: (timeoutMs: number) => Promise<Value>,
  {
    onFailure,
    firstTimeoutMs = REFEREE_TIMEOUT_MS,
    longestDelayMs = LONGEST_DELAY_MS,
  }: RetryOptions = {},
): Promise<Value> {
  for (let growth = 1; ; growth *= 2) {
    try {
      return await attempt(Math.min(firstTimeoutMs * growth, LONGEST_TIMEOUT_MS));
    } catch (error) {
      if (isFinal(error)) throw error;
      onFailure?.();
      const delayMs = Math.min(FIRST_DELAY_MS * growth, longestDelayMs);
      await new Promise((resolve) => setTimeout(resolve, delayMs));
    }
  }
}
