// What a referee answers, to the Worker and on a socket.
import type { ErrorBody } from '../../src/lib/protocol/errors';
import type { PlayerView, Verdict, VerdictWithUrl } from '../../src/lib/protocol/schemas';
import { ApiError } from '../api-error';

/** How far the run has come, and its verdict once D1 has it. */
export interface RunUpdate {
  tick: number;
  verdict?: Verdict;
}

export type MoveUpdate = PlayerView & RunUpdate;

/** An error thrown out of a Durable Object loses its class and fields, so an `ApiError` is returned. */
export type RpcResult<Reply> = { reply: Reply } | ErrorBody;

export async function rpc<Reply>(work: () => Promise<Reply>): Promise<RpcResult<Reply>> {
  try {
    return { reply: await work() };
  } catch (error) {
    if (error instanceof ApiError) return error.body;
    throw error;
  }
}

export function withUrl(
  verdict: Verdict | undefined,
  id: string,
  requestUrl: string,
): VerdictWithUrl | undefined {
  return verdict && { ...verdict, url: new URL(`/r/${id}`, requestUrl).href };
}
