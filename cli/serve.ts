import { access, constants, mkdir } from 'node:fs/promises';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { adminTokenFor } from './admin-token';
import { lockFolder } from './folder-lock';
import { openGateway } from './gateway';
import { lanInvitation, lanUrls } from './lan';
import { migrate } from './migrate';
import { startRuntime } from './runtime';
import { supervise } from './supervisor';
import { preventOrphans } from './workerd-process';

const EVERY_INTERFACE = '0.0.0.0';

export interface ServeOptions {
  port: number;
  host: string;
  lan?: boolean;
  data: string;
}

async function prepareFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot write to ${folder} (${code}). Choose another with --data.`, { cause });
  }
}

/** Serves until the process is ended. It rejects if it cannot start, or cannot go on. */
export async function serve({ port, host, lan, data }: ServeOptions): Promise<never> {
  // Miniflare ends workerd as the process exits, and every answered write is already on disk.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(0));
  preventOrphans();

  const folder = resolve(data);
  await prepareFolder(folder);
  await lockFolder(folder);
  const isOnNetwork = lan || [EVERY_INTERFACE, '::'].includes(host);
  // Looked up each time, since a laptop may join the class's network after it has started.
  const gateway = await openGateway(lan ? EVERY_INTERFACE : host, port, (taken) =>
    isOnNetwork ? lanUrls(networkInterfaces(), taken)[0] : undefined,
  );
  const { token, notice } = adminTokenFor(folder);
  console.log(notice);
  const migrated = migrate(folder);
  const supervisor = supervise(() => migrated.then(() => startRuntime(folder, token)));
  gateway.forwardTo(supervisor.findRuntime);
  await Promise.race([supervisor.findRuntime(), supervisor.failed]);

  console.log(
    `Replay Arcade is open at http://${isIPv6(host) ? `[${host}]` : host}:${gateway.port}`,
  );
  console.log(`Scores are kept in ${folder}. Press Ctrl+C to stop.`);
  if (lan) console.log(lanInvitation(networkInterfaces(), gateway.port));
  return supervisor.failed;
}
