import { OpenAPIHono } from '@hono/zod-openapi';
import type { z } from 'zod';
import type { ErrorCode } from '../../src/lib/protocol/errors';
import { ApiError } from '../api-error';
import type { Env } from '../env';

/** The reply of a route that has nothing else to say. */
export const DONE = { ok: true } as const;

type Validation = { success: true } | { success: false; error: z.ZodError };

/** A validation hook that names the first field at fault. */
export function refuseAs(code: ErrorCode): (validation: Validation) => undefined {
  return (validation) => {
    if (validation.success) return;
    const { path, message } = validation.error.issues[0]!;
    throw new ApiError(code, `${path.join('.') || 'body'}: ${message}`);
  };
}

export function router(): OpenAPIHono<{ Bindings: Env }> {
  return new OpenAPIHono({ defaultHook: refuseAs('invalid_request') });
}
