import { ApiError, unavailable } from '../api-error';
import type { Env } from '../env';
import type { Referee } from './referee';
import type { RpcResult } from './replies';

/** Calls the referee of run `id` from the Worker, and throws the `ApiError` that it may return. */
export async function callReferee<Reply>(
  env: Env,
  id: string,
  call: (referee: Referee) => Promise<RpcResult<Reply>>,
): Promise<Reply> {
  // Cloudflare's own stub type turns a setup, which is `unknown`, into `never`.
  const referee = env.REFEREE.getByName(id) as unknown as Referee;
  const result = await call(referee).catch((cause: unknown) => {
    throw unavailable('referee', cause);
  });
  if ('reply' in result) return result.reply;
  const { code, message, tick, reason } = result.error;
  throw new ApiError(code, message, tick, reason);
}
