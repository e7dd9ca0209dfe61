import { buildSync } from 'esbuild';
import { Miniflare } from 'miniflare';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unstable_getMiniflareWorkerOptions, type Unstable_MiniflareWorkerOptions } from 'wrangler';
import { migrate } from '../cli/migrate';

type Bindings = Unstable_MiniflareWorkerOptions['workerOptions'];

/** wrangler.toml's settings and bindings, without the site's files. */
export function bindings(): Bindings {
  const { workerOptions } = unstable_getMiniflareWorkerOptions('wrangler.toml', undefined, {
    overrides: { assets: { directory: 'static' } },
  });
  return { ...workerOptions, assets: undefined };
}

export const ERRORS_ONLY = {
  handleStructuredLogs({ level, message }: { level: string; message: string }): void {
    if (level === 'error') console.error(message);
  },
};

/** Runs `work` with a new data folder, whose database is migrated and empty. */
export async function withEmptyData<Value>(work: (data: string) => Promise<Value>): Promise<Value> {
  const data = mkdtempSync(join(tmpdir(), 'arcade-'));
  try {
    await migrate(data);
    return await work(data);
  } finally {
    rmSync(data, { recursive: true });
  }
}

/** Runs `work` with a Worker of the benchmark's own on workerd. It can paint no card. */
export function withWorker<Value>(
  entry: string,
  work: (url: URL) => Promise<Value>,
): Promise<Value> {
  const [bundle] = buildSync({
    entryPoints: [entry],
    bundle: true,
    format: 'esm',
    external: ['cloudflare:*', './paint'],
    write: false,
  }).outputFiles;
  return withEmptyData(async (data) => {
    const runtime = new Miniflare({
      ...bindings(),
      ...ERRORS_ONLY,
      modules: [{ type: 'ESModule', path: 'index.js', contents: bundle!.text }],
      defaultPersistRoot: data,
      cf: false,
    });
    try {
      return await work(await runtime.ready);
    } finally {
      await runtime.dispose();
    }
  });
}
