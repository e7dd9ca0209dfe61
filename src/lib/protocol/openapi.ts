// The pieces from which routes are described in the OpenAPI document.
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

export function jsonBody<Schema>(schema: Schema): Json<Schema> & { required: true } {
  return { ...json(schema, 'JSON'), required: true };
}

/** A route's error replies for the OpenAPI document: one for each status, listing its codes. */
export function errors(...codes: ErrorCode[]): object {
  const replies = codes.map((code) => {
    const sameStatus = codes.filter((other) => ERROR_STATUS[other] === ERROR_STATUS[code]);
    return [ERROR_STATUS[code], json(ErrorReply, sameStatus.join(', '))];
  });
  return Object.fromEntries(replies);
}
