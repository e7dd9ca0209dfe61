import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export function runNode(args, env = process.env) {
  return new Promise((resolve) => {
    execFile(process.execPath, args, { env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** Runs the built command to its end. */
export const arcade = (...args) => runNode(['dist/cli.js', ...args]);

/** A folder that lasts as long as the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Serves on loopback for as long as the test. `answer` maps a Request to a Response. */
export async function standIn(answer) {
  const server = createServer(async (incoming, outgoing) => {
    const { method, headers } = incoming;
    const body = method === 'GET' ? undefined : Buffer.concat(await incoming.toArray());
    const reply = await answer(new Request(url + incoming.url, { method, headers, body }));
    outgoing.writeHead(reply.status, Object.fromEntries(reply.headers));
    outgoing.end(Buffer.from(await reply.arrayBuffer()));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => server.close().closeAllConnections());
  return url;
}
