// npm test -- [part of a file's path…] [-t <part of a test's name>]. `--slow` picks the long suites.
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { provideBrowser } from './browser';
import { buildIfStale } from './builder';
import { OTHER_BROWSERS } from './engines';
import { run } from './tools';

const VITEST = [process.execPath, 'node_modules/vitest/vitest.mjs'];
const PLAYWRIGHT = [process.execPath, 'node_modules/@playwright/test/cli.js'];
/** Only these tests use dist/. */
const NEEDS_BUILD = /^tests\/(browser|cli|durability)\//;

const { values, positionals: filters } = parseArgs({
  options: { slow: { type: 'boolean', default: false }, name: { type: 'string', short: 't' } },
  allowPositionals: true,
});
const { slow, name } = values;

const files = readdirSync('tests', { recursive: true, encoding: 'utf8' })
  .map((path) => `tests/${path.replaceAll('\\', '/')}`)
  .filter((path) => filters.length === 0 || filters.some((part) => path.includes(part)));
const isSlow = (path: string): boolean => path.includes('.slow.');
const vitestFiles = files.filter((path) => path.endsWith('.test.ts') && isSlow(path) === slow);
// Any browser file can hold a test that is tagged @slow.
const browserFiles = files.filter((path) => path.endsWith('.spec.ts') && (slow || !isSlow(path)));
const chosen = [...vitestFiles, ...browserFiles];

if (chosen.length === 0) {
  const other = slow ? 'npm test' : 'npm run test:slow';
  console.error(`No test file here matches ${filters.join(' or ')}. It may belong to ${other}.`);
  process.exit(1);
}
if (chosen.some((path) => NEEDS_BUILD.test(path))) buildIfStale();

if (vitestFiles.length > 0) {
  run([...VITEST, 'run', ...vitestFiles, ...(name ? ['-t', name] : [])]);
}
if (browserFiles.length > 0) {
  const flags = [`--project=${slow ? 'slow' : 'fast'}`, ...(name ? ['-g', name] : [])];
  // A filter may be meant for Vitest's files alone.
  if (vitestFiles.length > 0 && (name || filters.length > 0)) flags.push('--pass-with-no-tests');
  run([...PLAYWRIGHT, 'test', ...browserFiles, ...flags], { CHROME_PATH: provideBrowser() });
}

if (browserFiles.some((path) => path.startsWith('tests/browser/firefox-webkit/'))) {
  for (const browser of OTHER_BROWSERS.filter(({ program }) => !program)) {
    console.log(
      `Skipped: the games in ${browser.name}. On Debian, install ${browser.debianPackages}.`,
    );
  }
}
