import { rulebook } from '../../src/lib/games/rulebook';
import { startRun } from './support/arcade';
import { expectLanguage, LANGUAGES } from './support/languages';
import { expect, FULL_MOTION, test } from './support/test';
import { weigh } from './support/weight';

test.use(FULL_MOTION);

/** All that a game downloads until a run is under way, gzipped. */
const EVERYTHING_BYTES = 110_000;

test("a game's page has its own words, and none of a club, the operator or another game", async ({
  page,
}) => {
  const texts = [];
  page.on('response', (reply) => reply.url().endsWith('.js') && texts.push(reply.text()));
  await page.goto('/play/maze');
  await startRun(page);
  const scripts = (await Promise.all(texts)).join();
  expect(scripts).toContain('Still in the maze');
  for (const words of ['Seat code', 'Banned players', 'Level up!'])
    expect(scripts).not.toContain(words);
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
