// Outside English, controls are found by their place, so that no test depends on a translation.
import { likeliestLetter } from '../bots/hangman';
import { button, letPlay, nextTick, open, playUntil, readRun } from './support/arcade';
import { endRun, figure, keyOf, playToVerdict, reloadRun, skipCountdown } from './support/arcade';
import { lettersOf, scoreInCharInvaders } from './support/char-invaders';
import { guess } from './support/hangman';
import { callAs } from './support/seeding';
import { expect, PHONE, test } from './support/test';

const keys = (page) => page.locator('.keys .tier button');
const key = (page, letter) => keys(page).filter({ hasText: new RegExp(`^\\s*${letter}\\s*$`) });
const pressPrimary = (page) => page.locator('.primary').last().click();
const savedRun = (page) =>
  page.evaluate(() => {
    const name = Object.keys(localStorage).find((name) => name.startsWith('arcade.run.'));
    return JSON.parse(localStorage[name]);
  });

/** Playwright's own keyboard has only the American layout. */
function typeKey(page, key, code = 'KeyQ') {
  return page.evaluate(
    (init) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', init)),
    { key, code, bubbles: true },
  );
}

async function startHangman(page, path = '/play/hangman') {
  await open(page, path);
  const dealt = page.waitForResponse('**/api/runs');
  await pressPrimary(page);
  const deal = await (await dealt).json();
  await playUntil(page, keys(page).first());
  return deal;
}

async function win(page, reply, press?) {
  await letPlay(page, 600);
  while (!reply.result) reply = await guess(page, likeliestLetter(reply.view), press);
  await playToVerdict(page);
  return reply;
}

test.describe('in Macedonian', () => {
  test.use({ locale: 'mk' });

  test('Hangman is typed in Cyrillic, and a Latin letter only prompts', async ({ page }) => {
    const deal = await startHangman(page);
    await page.keyboard.press('KeyQ');
    await nextTick(page);
    await expect(page.getByRole('alert')).toBeVisible();
    const { view, result } = await win(page, deal, (letter) => typeKey(page, letter.toLowerCase()));
    expect(result.status).toBe('ranked');
    await expect(page.locator('.overlay')).toContainText(view.word);
    const { inputs } = (await readRun(page, deal.id)).replay;
    expect(String.fromCharCode(...inputs.map(([, action]) => action))).toMatch(/^\p{sc=Cyrl}+$/u);
  });

  test("the daily is Macedonian, and with no server so is Hangman's practice", async ({ page }) => {
    await page.route('**/api/runs', (route) => route.abort(), { times: 1 });
    const refused = page.waitForEvent('requestfailed', (ask) => ask.url().endsWith('/api/runs'));
    await open(page, '/play/hangman?daily');
    await pressPrimary(page);
    expect((await refused).postDataJSON()).toMatchObject({
      mode: 'daily',
      options: { language: 'mk' },
    });
    await expect(page.getByRole('alert')).toBeVisible();
    await page.locator('.overlay button').nth(1).click();
    await playUntil(page, key(page, 'Ѓ'));
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('in German, Hangman is won on QWERTZ keys', async ({ newVisitor }) => {
    const page = await newVisitor({ ...PHONE, locale: 'de-AT' });
    const deal = await startHangman(page);
    await expect(keys(page).first().locator('..')).toHaveText('QWERTZUIOPÜ');
    const { view } = await win(page, deal, (letter) => key(page, letter).tap());
    expect(view).toMatchObject({ language: 'de', outcome: 'won' });
  });

  test('Char Invaders is practised in Macedonian, through a reload', async ({ page }) => {
    await open(page, '/play/char-invaders');
    await button(page, 'Practice').click();
    await page.getByLabel('Alphabet').selectOption('Macedonian');
    await button(page, 'Start').click();
    await skipCountdown(page);
    await page.keyboard.press('KeyQ');
    await expect(page.getByRole('alert')).toHaveText('Switch your keyboard layout to Macedonian.');
    const deal = await savedRun(page);
    expect(lettersOf(deal).join('')).toMatch(/^\p{sc=Cyrl}{31}$/u);
    await scoreInCharInvaders(page, deal, 200, (letter) => key(page, letter).tap());

    await reloadRun(page);
    await button(page, 'Resume').click();
    await skipCountdown(page);
    await expect(keys(page)).toHaveCount(31);
    await endRun(page);
    await button(page, 'Review').click();
    await expect(page.locator('figure li b')).toHaveCount(31);
  });
});

test('in Chinese an English word is played, and only there is its meaning told', async ({
  newVisitor,
}) => {
  for (const locale of ['zh-CN', 'en']) {
    const page = await newVisitor({ locale });
    const { view } = await win(page, await startHangman(page));
    const ending = await page.locator('.overlay').textContent();
    expect([ending.includes(view.word), ending.includes(view.meaning)]).toEqual([
      true,
      locale !== 'en',
    ]);
  }
});

test.describe("Hangman's daily, played on another device,", () => {
  const secondsLeft = async (page) => Number(await figure(page, 'Time').textContent());

  test('goes on here with its letters, its alphabet and its clock', async ({
    page,
    server,
    clock,
  }) => {
    await open(page, '/play/hangman');
    const ask = (path, body) => keyOf(page).then((key) => callAs(server, key, 'POST', path, body));
    const options = { language: 'de' };
    const { id, view } = await ask('runs', { game: 'hangman', mode: 'daily', options });
    await clock.play(10_000);
    await ask(`runs/${id}/moves`, { seq: 0, action: 'Ü'.charCodeAt(0) });
    await clock.play(20_500);

    page.on('dialog', (dialog) => dialog.accept());
    await startHangman(page, '/play/hangman?daily');
    await expect(key(page, 'Ü')).toHaveAccessibleName(/Ü, (right|wrong)/);
    expect(await secondsLeft(page)).toBeLessThanOrEqual(view.seconds - 31);
    expect((await guess(page, 'E')).seq).toBe(2);

    await ask(`runs/${id}/moves`, { seq: 2, action: 'N'.charCodeAt(0) });
    await page.goto('/play/hangman');
    await playUntil(page, keys(page).first());
    await expect(key(page, 'N')).toHaveAccessibleName(/N, (right|wrong)/);
    expect((await guess(page, 'A')).seq).toBe(4);
  });
});
