import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import { ask, explainError, readApi, readAs, type HttpReply } from '../../cli/site';
import { QUIT } from '../../src/lib/engine/log';
import {
  ChunkReply,
  Health,
  StartedRun,
  type Chunk,
  type NewRun,
} from '../../src/lib/protocol/schemas';

/** A new workers.dev name or certificate can take minutes to come into service. */
const WAKE_ATTEMPTS = 36;
const WAKE_INTERVAL_MS = 5000;
const KEY_BYTES = 16;
/** Cloudflare's own error page for a Worker that ran out of CPU time or memory. */
const OVER_LIMIT = /error code: 1102|exceeded resource limits/i;

async function awaitSite(site: URL): Promise<void> {
  for (let attempt = 1; ; attempt++) {
    try {
      await readApi(site, 'health', Health);
      return;
    } catch (cause) {
      if (attempt === WAKE_ATTEMPTS) {
        const message = `The site is deployed, but does not answer yet. ${(cause as Error).message}`;
        throw new Error(message, { cause });
      }
      if (attempt === 1) console.log('Waiting for the address to answer…');
      await sleep(WAKE_INTERVAL_MS);
    }
  }
}

function explainFailure(url: URL, answer: HttpReply): string {
  if (OVER_LIMIT.test(answer.text)) {
    return "it went over Cloudflare's CPU limit. The Workers Paid plan has a higher one.";
  }
  // A referee that is stopped for its CPU time looks to the Worker like any other failure.
  const advice = '`npx wrangler tail` shows the cause, which may be the CPU limit.';
  return `${explainError(url, answer)} ${advice}`;
}

/**
 * Starts a Dungeon run and quits it. That has a referee build a tower, which is the most work that
 * a short run can ask of one, and write to the database. With no score, it is on no board.
 */
export async function playTrialRun(site: URL): Promise<void> {
  await awaitSite(site);
  const headers = { Authorization: `Bearer ${randomBytes(KEY_BYTES).toString('hex')}` };
  async function post<T>(path: string, body: NewRun | Chunk, schema: z.ZodType<T>): Promise<T> {
    const url = new URL(path, site);
    const answer = await ask(url, { method: 'POST', headers, body: JSON.stringify(body) });
    const reply = readAs(schema, answer.text);
    if (reply) return reply;
    throw new Error(
      `The site is deployed, but a Dungeon run failed: ${explainFailure(url, answer)}`,
    );
  }
  const { id } = await post('/api/runs', { game: 'dungeon' }, StartedRun);
  const quit: Chunk = { from: 0, to: 1, inputs: [[0, QUIT]], score: 0 };
  await post(`/api/runs/${id}/inputs`, quit, ChunkReply.required());
}
