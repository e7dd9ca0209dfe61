// The API client. Its paths, parameters and replies are typed by the routes that the Worker answers.
import type { z } from 'zod';
import type * as adminRoutes from '../../protocol/admin-routes';
import type * as clubRoutes from '../../protocol/club-routes';
import type { ErrorBody, ErrorCode } from '../../protocol/errors';
import type { Json } from '../../protocol/openapi';
import type * as publicRoutes from '../../protocol/public-routes';
import { backOff, wait, type Backoff } from './backoff';

/** How long a player is kept waiting for the referee, before they are offered something else. */
export const REFEREE_TIMEOUT_MS = 3000;
export const PAGE_TIMEOUT_MS = 10_000;
export const LONGEST_TIMEOUT_MS = 30_000;
/** A try that is being repeated is given up only to free its connection, of which a browser has six. */
const TRY_TIMEOUT_MS = 60_000;
/** Silence is more often a queue than a lost request, and a copy only makes a queue longer. */
const PATIENCE: Backoff = { firstMs: 12_000, longestMs: 24_000 };
/** Browsers refuse more than 64 KB of requests that outlive their page, and one can have copies. */
const MAX_KEEPALIVE_LENGTH = 20_000;
/** A run keeps its seal through a few seconds of delay, which is too little to wait out a silence. */
const URGENT = { copies: 4, copyAfterMs: 1000 };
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
  /** It should arrive even if the page is closed meanwhile. */
  outlivesPage?: boolean;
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
  const { method, url, key, outlivesPage } = request;
  const body = JSON.stringify(request.body);
  const response = await fetch(url, {
    method,
    headers: {
      'content-type': 'application/json',
      ...(key && { authorization: `Bearer ${key}` }),
    },
    body,
    keepalive: outlivesPage && body.length <= MAX_KEEPALIVE_LENGTH,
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
  if (response.ok) return reply as Reply;
  const error = (reply as Partial<ErrorBody> | null)?.error;
  // A proxy's refusal is not the server's. Taken for final, it would have the page forget a run.
  if (!error?.code) throw new Error(`Something on the way answered ${response.status}.`);
  throw new ApiError(response.status, error);
}

export interface RetryOptions {
  /** Called when a try has failed, or has had no answer for so long that another will be made. */
  onFailure?(): void;
  /** How long a try may go unanswered before it counts as failed. */
  patience?: Backoff;
  /** Of the waits between a failure and the next try. */
  longestDelayMs?: number;
  /** Its delay counts against a seal, so its first silences are met with a copy at once. */
  isUrgent?: boolean;
}

/**
 * Repeats `attempt` until it succeeds or the server refuses it for good. A try that is slow goes on
 * beside the next, and the first answer to any of them counts. So tries must be safe to overlap.
 */
export function withRetries<Value>(
  attempt: (timeoutMs: number) => Promise<Value>,
  {
    onFailure,
    isUrgent,
    patience = PATIENCE,
    longestDelayMs = LONGEST_DELAY_MS,
  }: RetryOptions = {},
): Promise<Value> {
  const delay = { firstMs: FIRST_DELAY_MS, longestMs: longestDelayMs };
  return new Promise((resolve, reject) => {
    let isOver = false;
    async function tryOnce(): Promise<'failed' | undefined> {
      try {
        resolve(await attempt(TRY_TIMEOUT_MS));
      } catch (error) {
        if (!isFinal(error)) return 'failed';
        reject(error);
      }
      isOver = true;
    }
    async function keepTrying(): Promise<void> {
      let copiesLeft = isUrgent ? URGENT.copies : 0;
      for (let failures = 0; !isOver;) {
        const silence = copiesLeft > 0 ? wait(URGENT.copyAfterMs) : backOff(patience, failures);
        const outcome = await Promise.race([tryOnce(), silence]);
        if (isOver) return;
        if (outcome !== 'failed' && copiesLeft-- > 0) continue;
        onFailure?.();
        await backOff(delay, failures++);
      }
    }
    keepTrying().catch(reject);
  });
}
