import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import manifest from '../../package.json';
import { LAN_ORIGIN_HEADER } from '../../src/lib/protocol/loopback';
import { PER_MINUTE } from '../../src/lib/protocol/limits';
import { botRun, newKey } from '../browser/support/seeding';
import { Server } from '../browser/support/server';
import { scratchFolder } from './support/command';

async function started(options?) {
  const server = new Server();
  onTestFinished(() => server.remove());
  await server.start(options);
  return server;
}

test('the package holds the build and no source, and serves with its dependencies alone', async () => {
  const folder = scratchFolder();
  const packed = execSync(`npm pack --json --ignore-scripts --pack-destination "${folder}"`);
  const [{ filename, files }] = JSON.parse(packed);
  const paths = files.map(({ path }) => path);
  const migrations = readdirSync('worker/migrations').map((name) => `worker/migrations/${name}`);
  expect(paths.filter((path) => !/^(dist|docs)\//.test(path)).sort()).toEqual([
    ...['LICENSE', 'README.md', 'package.json', ...migrations, 'wrangler.toml'],
  ]);
  expect(paths.filter((path) => /\.(map|ts)$/.test(path))).toEqual([]);

  execSync(`tar -xzf ${filename}`, { cwd: folder });
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link);
  }
  const server = await started({ cli: join(folder, 'package', manifest.bin['replay-arcade']) });
  const run = await botRun(server, { name: 'Ada' });
  expect(await (await fetch(run.url)).text()).toContain('Ada scored 1');
  expect((await fetch(`${server.url}/api/test/time`, { method: 'POST' })).status).toBe(404);
  expect((await fetch(`${server.url}/play/maze`)).status).toBe(200);
});

test("starting makes none of Miniflare's blocking calls, which fail now and then", async () => {
  const preload = join(scratchFolder(), 'no-blocking.cjs');
  writeFileSync(preload, "Atomics.wait = () => { throw new Error('Blocked.'); };");
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(preload)}`);
  const server = await started();
  expect((await fetch(`${server.url}/api/boards/maze`)).status).toBe(200);
});

test('with --lan a page on the serving machine is told the printed address, whatever it claims', async () => {
  const server = await started({ flags: ['--lan'] });
  await expect.poll(() => server.output).toMatch(/Players on this network|on no network/);
  const headers = { [LAN_ORIGIN_HEADER]: 'http://claimed.test' };
  const { lanOrigin } = await (await fetch(`${server.url}/api/health`, { headers })).json();
  expect(lanOrigin).toBe(/this network open (\S+)/.exec(server.output)?.[1]);
});

test('a caller cannot escape the limit on an address by claiming others', async () => {
  const server = await started({ flags: ['--lan'] });
  await expect.poll(() => server.output).toMatch(/Players on this network|on no network/);

  // The limit is counted before the options are refused, so no referee has to start.
  const body = JSON.stringify({ game: 'maze', options: { size: 0 } });
  const statusAs = async (n) => {
    const claimed = `2001:db8::${n.toString(16)}`;
    const headers = { authorization: `Bearer ${newKey()}`, 'CF-Connecting-IP': claimed };
    const reply = await fetch(`${server.url}/api/runs`, { method: 'POST', headers, body });
    await reply.text();
    return reply.status;
  };
  // The count starts again each minute, so it can take twice the limit to reach it.
  const statuses = [];
  while (!statuses.includes(429) && statuses.length <= 2 * PER_MINUTE.NEW_RUNS.address) {
    const batch = Array.from({ length: 50 }, (_, index) => statusAs(statuses.length + index));
    statuses.push(...(await Promise.all(batch)));
  }
  expect(new Set(statuses)).toEqual(new Set([422, 429]));
}, 180_000);
