import { button, heading, letPlay, link, playUntil, startRun } from './support/arcade';
import { scoreInHangman } from './support/hangman';
import { botRun } from './support/seeding';
import { expect, FULL_MOTION, test } from './support/test';

test.use(FULL_MOTION);

const cabinet = (page, title) => page.locator('article', { has: heading(page, title) });

async function screenMoves(page, title) {
  const screen = cabinet(page, title).locator('canvas');
  const picture = async () => {
    await letPlay(page, 400);
    return screen.evaluate((canvas) => canvas.toDataURL());
  };
  await expect(screen).toBeVisible();
  return (await picture()) !== (await picture());
}

test('a cabinet shows its record holder and plays their run; the others play a demo', async ({
  page,
  server,
}) => {
  const { id, score } = await botRun(server, { name: 'Ada', score: 2 });
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('/');
  await expect(page.locator('article')).toHaveCount(6);
  await expect(link(page, `Record ${score} by Ada`)).toHaveAttribute('href', `/r/${id}`);
  await expect(cabinet(page, 'Char Invaders')).toContainText('No record yet');
  // Its demo has to be fetched first.
  await expect.poll(() => screenMoves(page, 'Char Invaders')).toBe(true);
  await expect(cabinet(page, 'Colorstack').locator('canvas')).toBeVisible();
  expect(asked.filter((url) => url.endsWith('/api/hall/replays'))).toHaveLength(1);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(page.locator('html')).toHaveClass(/calm/);
  expect(await screenMoves(page, 'Char Invaders')).toBe(false);
});

test("Hangman's cabinet does not play the record's word", async ({ page }) => {
  await page.goto('/play/hangman');
  const deal = await startRun(page);
  await scoreInHangman(page, deal);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto('/');
  await cabinet(page, 'Hangman').scrollIntoViewIfNeeded();
  await expect(cabinet(page, 'Hangman')).toContainText('Record');
  await expect(cabinet(page, 'Hangman').locator('canvas')).toBeVisible();
  expect(asked.filter((url) => url.includes(deal.id) || url.endsWith('/replays'))).toEqual([]);
});

test('an unfinished run is offered to continue', async ({ page }) => {
  await page.goto('/play/colorstack');
  await startRun(page);
  await page.getByRole('link', { name: 'Back to the arcade' }).click();
  await button(page, 'Leave').click();
  await link(page, 'Continue Colorstack').click();
  await playUntil(page, heading(page, 'Paused'));
  await expect(button(page, 'Resume')).toBeVisible();
});

test.describe('in a window that shows one row of cabinets', () => {
  test.use({ viewport: { width: 1280, height: 600 } });

  test("a game's code loads only when its cabinet is seen", async ({ page }) => {
    const scripts = [];
    page.on('response', (response) => {
      if (response.url().endsWith('.js')) scripts.push(response.text().catch(() => ''));
    });
    const hasDungeon = async () => /monster book/i.test((await Promise.all(scripts)).join());
    await page.goto('/', { waitUntil: 'networkidle' });
    await expect(cabinet(page, 'Colorstack').locator('canvas')).toBeVisible();
    expect(await hasDungeon()).toBe(false);
    await cabinet(page, 'Dungeon').scrollIntoViewIfNeeded();
    await expect(cabinet(page, 'Dungeon').locator('canvas')).toBeVisible();
    expect(await hasDungeon()).toBe(true);
  });
});
