import { once } from 'node:events';
import { Agent, createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { ERROR_STATUS } from '../src/lib/protocol/errors';
import { MAX_BODY_BYTES } from '../src/lib/protocol/limits';
import { SECURITY_HEADERS } from '../worker/middleware/headers';
import { tooLarge } from '../worker/api-error';

/** Below workerd's own five seconds, so that a connection is never reused just as it closes. */
const IDLE_CONNECTION_MS = 2000;
const BAD_GATEWAY = 502;

const agent = new Agent({ keepAlive: true, timeout: IDLE_CONNECTION_MS });

/** Reads the body to its end, so that the caller hears the answer, but keeps none past the limit. */
async function readBody(incoming: IncomingMessage): Promise<Buffer | undefined> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of incoming as AsyncIterable<Buffer>) {
    size += piece.length;
    if (size <= MAX_BODY_BYTES) pieces.push(piece);
  }
  return size <= MAX_BODY_BYTES ? Buffer.concat(pieces) : undefined;
}

async function forward(
  incoming: IncomingMessage,
  outgoing: ServerResponse,
  runtime: URL,
): Promise<void> {
  const body = await readBody(incoming);
  if (!body) {
    // The Worker says the same, but hangs up mid-upload, and its answer can be lost with the socket.
    outgoing.writeHead(ERROR_STATUS.too_large, {
      ...SECURITY_HEADERS,
      'Content-Type': 'application/json',
    });
    outgoing.end(JSON.stringify(tooLarge().body));
    return;
  }
  const { method, url: path } = incoming;
  const callers = Object.entries(incoming.headers).filter(([name]) => !/^(cf|mf)-/.test(name));
  const headers = {
    ...Object.fromEntries(callers),
    'cf-connecting-ip': incoming.socket.remoteAddress ?? '',
  };
  const send = (): void => {
    const onward = request(runtime, { agent, method, path, headers }, (reply) => {
      outgoing.writeHead(reply.statusCode ?? BAD_GATEWAY, reply.headers);
      pipeline(reply, outgoing, () => {});
    });
    onward.on('error', () => {
      if (outgoing.headersSent) return;
      // workerd may have just closed a kept connection, and then never saw this request.
      if (onward.reusedSocket) send();
      else outgoing.writeHead(BAD_GATEWAY).end();
    });
    onward.end(body);
  };
  send();
}

/**
 * Takes the port, starts the runtime behind it, and returns the port's number. It stands where
 * Cloudflare's edge would: Miniflare believes a caller's `CF-*` and `MF-*` headers, so they are
 * dropped here, and the caller's address is taken from the socket.
 */
export async function openGateway(
  host: string,
  port: number,
  startRuntime: () => Promise<URL>,
): Promise<number> {
  const server = createServer().listen(port, host);
  await once(server, 'listening').catch((cause: NodeJS.ErrnoException) => {
    const problem = cause.code === 'EADDRINUSE' ? 'it is in use' : cause.code;
    throw new Error(`Cannot listen on ${host} port ${port}: ${problem}. See --port and --host.`);
  });

  const runtime = startRuntime();
  server.on('request', (incoming, outgoing) => {
    runtime.then((url) => forward(incoming, outgoing, url)).catch(() => outgoing.destroy());
  });
  await runtime;
  return (server.address() as AddressInfo).port;
}
