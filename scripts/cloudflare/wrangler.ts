import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { OFFLINE } from '../tools';

const PACKAGE = dirname(createRequire(import.meta.url).resolve('wrangler/package.json'));

/** A line, or its words if one of them has a space. */
type Command = string | string[];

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

  /** Writes a file that a command can then give by its name alone. */
  write(name: string, text: string): void {
    writeFileSync(join(this.#folder, name), text);
  }

  configure(config: object): void {
    this.write('wrangler.json', JSON.stringify(config));
  }

  /** Returns standard output. A failure throws, with all that wrangler said. */
  run(command: Command, input = ''): string {
    const words = typeof command === 'string' ? command.split(' ') : command;
    const args = [join(PACKAGE, 'bin/wrangler.js'), ...words];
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
    const message = `wrangler ${words.join(' ')} failed:\n${stdout}${stderr}`;
    throw new Error(stripVTControlCharacters(message));
  }

  /** Behind a proxy, wrangler prints a notice before its JSON. */
  json<T>(command: Command): T {
    const output = this.run(command);
    return JSON.parse(output.slice(output.search(/^[[{]/m))) as T;
  }
}
