import { rulebook } from '../../src/lib/games/rulebook';
import { startRun } from './support/arcade';
import { expectLanguage, LANGUAGES } from './support/languages';
import { expect, FULL_MOTION, test } from './support/test';
import { weigh } from './support/weight';

test.use(FULL_MOTION);

/** All that a game downloads until a run is under way, gzipped. */
const EVERYTHING_BYTES = 110_000;

test('the scripts of a game open with the hint to compile them early', async ({ page }) => {
  const chunks = [];
  page.on(
    'response',
    (reply) => /\/(chunks\/|entry\/start)/.test(reply.url()) && chunks.push(reply.text()),
  );
  await page.goto('/play/maze', { waitUntil: 'networkidle' });
  const firstLines = (await Promise.all(chunks)).map((text) => text.split('\n')[0]);
  expect([...new Set(firstLines)]).toEqual(['//# allFunctionsCalledOnLoad']);
});

test("a game's page has its styles before its scripts", async ({ newVisitor }) => {
  const page = await newVisitor({ javaScriptEnabled: false });
  await page.goto('/play/maze');
  await expect(page.locator('h1')).toHaveCSS('font-family', /Press Start 2P/);
});

for (const locale of LANGUAGES) {
  const tag = locale === 'en' ? [] : '@slow';
  test(`no game outgrows its download, in ${locale}`, { tag }, async ({ newVisitor }) => {
    for (const { about } of rulebook) {
      const page = expectLanguage(await newVisitor({ locale }), locale);
      const { scripts, everything } = await weigh(page, async () => {
        await page.goto(`/play/${about.id}`);
        await startRun(page);
      });
      expect(scripts, about.id).toBeGreaterThan(0);
      expect(everything, about.id).toBeLessThan(EVERYTHING_BYTES);
      await page.close();
    }
  });
}
