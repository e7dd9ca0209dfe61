import type { z } from 'zod';
import { checkReplayFileSize } from '../src/lib/protocol/replay-file';
import { ErrorReply } from '../src/lib/protocol/schemas';

const TIMEOUT_MS = 30_000;
/** Cloudflare's own error page for a Worker that ran out of CPU time or memory. */
const OVER_LIMIT = /error code: 1102|exceeded resource limits/i;

/** An address as people type it. With no scheme it is https, unless it names a port. */
export function parseAddress(text: string): URL {
  const typed = text.trim();
  const scheme = /^[^/]+:\d+(\/|$)/.test(typed) ? 'http' : 'https';
  const url = URL.parse(typed.includes('://') ? typed : `${scheme}://${typed}`);
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new Error(`"${typed}" is not a web address.`);
}

/** No reply of an arcade is longer than a replay file may be. */
async function readBytes({ body }: Response): Promise<Buffer> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of body ?? []) {
    checkReplayFileSize((size += piece.length));
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

interface HttpReply {
  ok: boolean;
  status: number;
  bytes: Buffer;
  text: string;
}

export async function ask(url: URL, init?: RequestInit): Promise<HttpReply> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url, { ...init, signal }).catch((error: Error) => {
    const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
    throw new Error(`Cannot reach ${url.origin}: ${typeof code === 'string' ? code : message}.`);
  });
  const bytes = await readBytes(response);
  return { ok: response.ok, status: response.status, bytes, text: bytes.toString() };
}

/** The text as the schema's JSON, or nothing if it is anything else. */
export function readAs<T>(schema: z.ZodType<T>, text: string): T | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Like `ask`, but a reply that is not a success throws, with the site's reason. */
export async function download(url: URL, init?: RequestInit): Promise<HttpReply> {
  const reply = await ask(url, init);
  if (reply.ok) return reply;
  if (OVER_LIMIT.test(reply.text)) {
    const advice = 'The Workers Paid plan has a higher one.';
    throw new Error(`${url.href} went over Cloudflare's CPU limit. ${advice}`);
  }
  const reason = readAs(ErrorReply, reply.text)?.error.message;
  throw new Error(`${url.href} answered ${reply.status}${reason ? `: ${reason}` : '.'}`);
}

export async function readApi<T>(
  site: URL,
  path: string,
  schema: z.ZodType<T>,
  init?: RequestInit,
): Promise<T> {
  const url = new URL(`/api/${path}`, site);
  const reply = readAs(schema, (await download(url, init)).text);
  if (!reply) throw new Error(`${url.href} did not answer as a Replay Arcade does.`);
  return reply;
}
