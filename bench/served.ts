import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** A `serve` that is running. */
export interface Served {
  url: string;
  /** The resident memory of it and its workerd. */
  memoryBytes(): number;
  stop(): Promise<void>;
}

/** The environment in which a process, and all that it starts, finds the date 30 days earlier. */
export function aMonthAgo(): NodeJS.ProcessEnv {
  const library = resolve('node_modules/.cache/month-ago.so');
  mkdirSync(dirname(library), { recursive: true });
  execFileSync('cc', ['-shared', '-fPIC', '-o', library, 'bench/month-ago.c']);
  return { LD_PRELOAD: library };
}

function residentBytes(pid: number): number {
  const kibs = String(execFileSync('ps', ['-o', 'rss=', '-p', `${pid}`, '--ppid', `${pid}`]));
  return kibs.split('\n').reduce((sum, kib) => sum + Number(kib) * 1024, 0);
}

export async function serve(cli: string, data: string, env?: NodeJS.ProcessEnv): Promise<Served> {
  const child = spawn(process.execPath, [cli, 'serve', '--port', '0', '--data', data], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const url = await new Promise<string>((found, reject) => {
    void exited.then(([code]) => reject(new Error(`The server exited with ${code}.`)));
    child.stdout.on('data', (text) => {
      const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(text) ?? [];
      if (address) found(address);
    });
  });
  return {
    url,
    memoryBytes: () => residentBytes(child.pid!),
    async stop() {
      child.kill();
      await exited;
    },
  };
}
