// The API client. Its paths, parameters and replies are typed by the routes that the Worker answers.
import type { z } from 'zod';
import type * as adminRoutes from '../../protocol/admin-routes';
import type { ErrorBody } from '../../protocol/errors';
import type { Json } from '../../protocol/openapi';
import type * as publicRoutes from '../../protocol/public-routes';

/** How long play waits for the referee before trying again. */
export const REFEREE_TIMEOUT_MS = 3000;
const PAGE_TIMEOUT_MS = 10_000;
const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 8000;

type Values<Module> = Module[keyof Module];

/** Every route, by a name such as `GET /runs/{id}`. */
type Routes = {
  [
    Route in
      | Values<typeof publicRoutes>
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
    super(detail.message);
  }
}

/** Whether the server has refused for good, so that the same request would fail again. */
export const isFinal = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.status < 500 && error.status !== 429;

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

/** Repeats `attempt`, with backoff, until it succeeds or the server refuses it for good. */
export async function withRetries<Value>(
  attempt: () => Promise<Value>,
  failed?: () => void,
  longestDelayMs = LONGEST_DELAY_MS,
): Promise<Value> {
  for (let delay = FIRST_DELAY_MS; ; delay = Math.min(delay * 2, longestDelayMs)) {
    try {
      return await attempt();
    } catch (error) {
      if (isFinal(error)) throw error;
      failed?.();
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
}
