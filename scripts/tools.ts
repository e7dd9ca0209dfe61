import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Wrangler's banner is what looks for a newer wrangler. */
export const OFFLINE = {
  WRANGLER_HIDE_BANNER: 'true',
  WRANGLER_SEND_ERROR_REPORTS: 'false',
  WRANGLER_SEND_METRICS: 'false',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
};

/**
 * Runs a command to its end. If it fails, so does this process. A line goes through the shell; a
 * list of words does not, so its punctuation is safe.
 */
export function run(command: string | string[], env: NodeJS.ProcessEnv = {}): void {
  const [program, ...args] = [command].flat();
  const { status } = spawnSync(program!, args, {
    stdio: 'inherit',
    shell: typeof command === 'string',
    env: { ...process.env, ...OFFLINE, ...env },
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** The first of these commands that is installed. */
export function findOnPath(commands: readonly string[]): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return commands.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
