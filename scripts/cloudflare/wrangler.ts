import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { OFFLINE } from '../tools';

const PACKAGE = dirname(createRequire(import.meta.url).resolve('wrangler/package.json'));

/** The real wrangler, run without a terminal, on a config of its own in a scratch folder. */
export class Wrangler {
  readonly #folder: string;
  /** Where wrangler notes what it did, as lines of JSON. */
  readonly journal: string;
  /** Room for a copy of the site's files. */
  readonly assets: string;

  constructor(folder: string) {
    this.#folder = folder;
    this.journal = join(folder, 'journal.ndjson');
    this.assets = join(folder, 'assets');
  }

  configure(config: object): void {
    writeFileSync(join(this.#folder, 'wrangler.json'), JSON.stringify(config));
  }

  /** Returns standard output. A failure throws, with all that wrangler said. */
  run(command: string, input = ''): string {
    const args = [join(PACKAGE, 'bin/wrangler.js'), ...command.split(' ')];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: this.#folder,
      encoding: 'utf8',
      input,
      env: {
        ...process.env,
        ...OFFLINE,
        WRANGLER_LOG: 'log',
        WRANGLER_OUTPUT_FILE_PATH: this.journal,
        NO_COLOR: '1',
      },
    });
    if (status === 0) return stdout;
    throw new Error(stripVTControlCharacters(`wrangler ${command} failed:\n${stdout}${stderr}`));
  }

  /** Behind a proxy, wrangler prints a notice before its JSON. */
  json<T>(command: string): T {
    const output = this.run(command);
    return JSON.parse(output.slice(output.search(/^[[{]/m))) as T;
  }
}
