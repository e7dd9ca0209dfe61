// The replays beside this file are never recorded anew: they prove that old runs still play.
import { buildSync } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { finalStates } from './final-states';

const FOLDER = 'tests/replays';
export const files = readdirSync(FOLDER).filter((name) => name.endsWith('.json'));
export const replays = files.map((name) => JSON.parse(readFileSync(join(FOLDER, name), 'utf8')));

/** The rules and the replays as one script, which ends with `use(states)`. */
export function bundle(use, format) {
  const contents = `import { finalStates } from './final-states';
    ${use(`finalStates(${JSON.stringify(replays)})`)}`;
  const stdin = { contents, resolveDir: FOLDER };
  return buildSync({ stdin, bundle: true, format, write: false }).outputFiles[0].text;
}

export const expectSameAsNode = (json) =>
  expect(JSON.parse(json)).toEqual(JSON.parse(finalStates(replays)));
