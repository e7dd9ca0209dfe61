import { Linter } from 'eslint';
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { open } from './support/arcade';
import { emptyRun } from './support/seeding';
import { expect, test } from './support/test';

const MESSAGE =
  'This browser is too old for the arcade. It needs Safari 16.4, Chrome 111, Firefox 125 or later.';
const CHECK = /<script>(.*?)<\/script>/s;

/** Init scripts. Each takes away what the last version before the oldest supported one lacks. */
const OLD_BROWSERS = {
  'Safari 16.3': () => delete window.OffscreenCanvas,
  'Firefox 124': () => delete Intl.Segmenter,
  'Chrome 110': () => (CSS.supports = (condition) => !condition.includes('color-mix')),
};

async function expectOnlyMessage(page, path) {
  await page.goto(path);
  expect(await page.locator('body').innerText(), path).toBe(MESSAGE);
  // The check is the body's only script, so the app cannot start behind the message.
  await expect(page.locator('body script'), path).toHaveCount(1);
}

for (const [name, makeOld] of Object.entries(OLD_BROWSERS)) {
  test(`a browser like ${name} is told that it is too old`, async ({ page }) => {
    await page.addInitScript(makeOld);
    await expectOnlyMessage(page, '/play/maze');
  });
}

test('every page tells an old browser, and a new one sees no such thing', async ({
  server,
  page,
  newVisitor,
}) => {
  const staticPages = readdirSync('dist/assets', { recursive: true })
    .filter((file) => file.endsWith('.html'))
    .map((file) => `/${file.replace(/(index)?\.html$/, '')}`);
  const madeByServer = [`/r/${await emptyRun(server, 'dungeon')}`, '/nothing'];
  await page.addInitScript(OLD_BROWSERS['Safari 16.3']);
  for (const path of [...staticPages, ...madeByServer]) await expectOnlyMessage(page, path);

  const current = await newVisitor();
  await open(current, '/');
  await expect(current.getByText('too old')).toHaveCount(0);
});

test('the check is ES5, and adds at most 300 gzipped bytes to a page', () => {
  const page = readFileSync('dist/assets/play/maze.html', 'utf8');
  const [, check] = CHECK.exec(page);
  const languageOptions = { ecmaVersion: 5, sourceType: 'script' };
  expect(check).toContain('too old');
  expect(new Linter().verify(check, { languageOptions })).toEqual([]);

  const without = page.replace(CHECK, '').replace(/ 'sha256-[^']+'/, '');
  expect(gzipSync(page).length - gzipSync(without).length).toBeLessThanOrEqual(300);
});
