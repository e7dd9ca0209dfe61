// How a route is described. The Worker validates by the description, and the OpenAPI document and
// the browser's types are made from it.
import type { RouteConfig } from '@hono/zod-openapi';
import { z } from 'zod';
import { ERROR_STATUS, type ErrorCode } from './errors';
import { ErrorReply, RunId } from './schemas';

export interface Json<Schema> {
  content: { 'application/json': { schema: Schema } };
  description: string;
}

export const RunPath = z.object({ id: RunId });

export function json<Schema>(schema: Schema, description: string): Json<Schema> {
  return { description, content: { 'application/json': { schema } } };
}

/** A route's error replies for the OpenAPI document: one for each status, listing its codes. */
function errorReplies(codes: ErrorCode[]): object {
  const replies = codes.map((code) => {
    const sameStatus = codes.filter((other) => ERROR_STATUS[other] === ERROR_STATUS[code]);
    return [ERROR_STATUS[code], json(ErrorReply, [...new Set(sameStatus)].join(', '))];
  });
  return Object.fromEntries(replies);
}

interface RouteDetails {
  summary: string;
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  reply: RouteConfig['responses'][200];
  /** Of the reply, if it is not 200. */
  status?: 201;
  /** Besides those that every route of its kind has, and those of any write or any body. */
  errors?: ErrorCode[];
  /** It may need more than a Worker's 10 ms of CPU time, so a Durable Object answers it. */
  offload?: true;
}

/** The same, in the form that Hono takes. */
type Route<Method extends string, Path, Details extends RouteDetails> = {
  method: Lowercase<Method>;
  path: Path;
  request: Pick<Details, keyof Details & ('params' | 'query')> &
    (Details extends { body: infer Body } ? { body: Json<Body> & { required: true } } : unknown);
  responses: Record<Details extends { status: 201 } ? 201 : 200, Details['reply']>;
  'x-offload'?: true;
};

type DescribeRoute = <
  Method extends 'GET' | 'POST' | 'PUT' | 'DELETE',
  Path extends string,
  Details extends RouteDetails,
>(
  name: `${Method} ${Path}`,
  details: Details & Record<Exclude<keyof Details, keyof RouteDetails>, never>,
) => Route<Method, Path, Details>;

/** Makes the function that describes one kind of route, by who may call it and how it can fail. */
function routeKind(security: RouteConfig['security'], shared: ErrorCode[]): DescribeRoute {
  return (name, { summary, params, query, body, reply, status = 200, errors = [], offload }) => {
    const [method = '', path] = name.split(' ');
    const codes = [...shared, ...errors];
    if (body) codes.push('malformed_json', 'too_large');
    if (method !== 'GET') codes.push('rate_limited');
    return {
      method: method.toLowerCase(),
      path,
      summary,
      security,
      request: { params, query, body: body && { ...json(body, 'JSON'), required: true } },
      responses: { [status]: reply, ...errorReplies(codes) },
      'x-offload': offload,
    } as never;
  };
}

const KEY = { playerKey: [] };
const GUARDED: ErrorCode[] = ['unauthorized', 'invalid_request', 'rate_limited', 'unavailable'];

export const openRoute = routeKind(undefined, []);
export const optionalKeyRoute = routeKind([{}, KEY], ['unavailable']);
export const playerRoute = routeKind([KEY], ['unauthorized', 'unavailable']);
export const memberRoute = routeKind([KEY], [...GUARDED, 'forbidden', 'not_found']);
export const adminRoute = routeKind([{ adminToken: [] }], [...GUARDED, 'admin_off']);
