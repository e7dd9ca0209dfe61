import { buildSync } from 'esbuild';
import { cpSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Clock } from './clock';
import { Server } from './server';

/** A copy of the built package, with test-worker.ts around its Worker. */
function copyPackage() {
  const root = mkdtempSync(join(tmpdir(), 'arcade-package-'));
  for (const path of ['dist', 'package.json', 'worker/migrations', 'wrangler.toml']) {
    cpSync(path, join(root, path), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  buildSync({
    entryPoints: ['tests/browser/support/test-worker.ts'],
    outfile: join(root, 'dist/worker/index.js'),
    bundle: true,
    format: 'esm',
    external: ['cloudflare:*', 'node:*', '*.wasm', '*.woff'],
    logLevel: 'error',
  });
  return root;
}

/** The built arcade, on a clock that tests move. It can be emptied, so many tests can share it. */
export class TestServer extends Server {
  /** The package that it serves. */
  root = copyPackage();
  clock = this.#newClock();

  async start() {
    await super.start({ cli: join(this.root, 'dist/cli.js') });
    await this.#send('time');
  }

  /** Leaves it running, with no data and a new clock. */
  async reset() {
    this.clock = this.#newClock();
    if (!this.running) await this.start();
    await this.#send('empty');
  }

  wait(ms) {
    return this.clock.jump(ms);
  }

  async remove() {
    await super.remove();
    rmSync(this.root, { recursive: true });
  }

  #newClock() {
    return new Clock(() => this.running && this.#send('time'));
  }

  async #send(command) {
    const headers = { 'Test-Time': String(this.clock.now) };
    const reply = await fetch(`${this.url}/api/test/${command}`, { method: 'POST', headers });
    if (!reply.ok) throw new Error(`The test server answered ${await reply.text()}`);
  }
}
