// The lock is a listening socket, which the system takes back however its process ends. A lock file
// would outlive a `kill -9`, and would be copied into a backup.
import { once } from 'node:events';
import { rmSync, statSync } from 'node:fs';
import { connect, createServer } from 'node:net';

/** Named after the folder itself, so that every path to it leads to the same lock. */
function lockAddress(folder: string): string {
  const { dev, ino } = statSync(folder, { bigint: true });
  const name = `replay-arcade-${dev}-${ino}`;
  if (process.platform === 'linux') return `\0${name}`;
  return process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : `/tmp/${name}.sock`;
}

/** Where a socket is a file, as on macOS, the file stays when nobody listens any more. */
async function removeIfStale(address: string): Promise<void> {
  const socket = connect(address);
  await once(socket, 'connect').catch(() => rmSync(address, { force: true }));
  socket.destroy();
}

/** Keeps the data folder to this process until it ends. Throws if another server has it. */
export async function lockFolder(folder: string): Promise<void> {
  const address = lockAddress(folder);
  if (address.startsWith('/')) await removeIfStale(address);
  const server = createServer((caller) => caller.destroy()).unref();
  await once(server.listen(address), 'listening').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    throw new Error(`Another server is using ${folder}. Stop it, or choose another with --data.`);
  });
}
