import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** The built arcade, on real workerd and D1, with a data folder of its own. */
export class Server {
  url = '';
  data = mkdtempSync(join(tmpdir(), 'arcade-'));
  /** What it has printed since it last started. */
  output = '';
  #child;

  get adminToken() {
    return readFileSync(join(this.data, 'admin-token'), 'utf8');
  }

  get running() {
    return this.#child?.exitCode === null && this.#child.signalCode === null;
  }

  /** Lets `ms` pass on its clock. */
  wait(ms) {
    return sleep(ms);
  }

  /** `detached` gives it a process group of its own, which `crash` needs. */
  async start({ cli = 'dist/cli.js', flags = [], detached = false } = {}) {
    const port = this.url ? new URL(this.url).port : '0';
    const args = [cli, 'serve', '--port', port, '--data', this.data, ...flags];
    this.#child = spawn(process.execPath, args, {
      env: { ...process.env, ADMIN_TOKEN: '' },
      detached,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.output = '';
    this.url = await new Promise((resolve, reject) => {
      this.#child.once('exit', (code) => reject(new Error(`The server exited with ${code}.`)));
      this.#child.stdout.on('data', (text) => {
        this.output += text;
        const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(text) ?? [];
        if (url) resolve(url);
      });
    });
  }

  async stop() {
    if (!this.running) return;
    this.#child.kill();
    await once(this.#child, 'exit');
  }

  /** Kills the server and its workerd at once, with no chance to tidy up. */
  async crash() {
    process.kill(-this.#child.pid, 'SIGKILL');
    await once(this.#child, 'exit');
  }

  async remove() {
    await this.stop();
    rmSync(this.data, { recursive: true });
  }
}
