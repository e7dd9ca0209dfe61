import {
  button,
  endRun,
  field,
  figure,
  letPlay,
  nextTick,
  readRun,
  skipCountdown,
  startRun,
} from './support/arcade';
import { lettersOf, scoreInCharInvaders } from './support/char-invaders';
import { expect, PHONE, test } from './support/test';

/** What the keys from A to Z type on a Macedonian keyboard. */
const MACEDONIAN = 'абцдефгхијклмнопљрстувњџѕз';
const SHIFT = 8;

async function start(page) {
  await page.goto('/play/char-invaders');
  return startRun(page);
}

async function expectRanked(page, deal, score) {
  await nextTick(page);
  await expect(figure(page, 'Score')).toHaveText(String(score));
  await endRun(page);
  await expect.poll(() => readRun(page, deal.id)).toMatchObject({ status: 'ranked', score });
}

/** Presses a letter's physical key as a layout would, through the browser's own input path. */
async function pressAs(devtools, letter, key, modifiers = 0) {
  const event = { key, code: `Key${letter}`, modifiers };
  await devtools.send('Input.dispatchKeyEvent', { ...event, type: 'keyDown', text: key });
  await devtools.send('Input.dispatchKeyEvent', { ...event, type: 'keyUp' });
}

test('a run by keyboard, with four hits and a miss, is ranked with the score shown', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const deal = await start(page);
  await scoreInCharInvaders(page, deal, 400);
  await page.keyboard.press(`Key${lettersOf(deal).at(-1)}`);
  await expectRanked(page, deal, 100);
});

test('a Cyrillic layout plays by physical key', async ({ page, context }) => {
  const devtools = await context.newCDPSession(page);
  const deal = await start(page);
  await scoreInCharInvaders(page, deal, 200, (letter) =>
    pressAs(devtools, letter, MACEDONIAN[letter.charCodeAt(0) - 65]),
  );
  await expectRanked(page, deal, 200);
});

test('Caps Lock changes nothing, with Shift or without', async ({ page, context }) => {
  const devtools = await context.newCDPSession(page);
  const deal = await start(page);
  const [first] = lettersOf(deal);
  // The protocol has no flag for Caps Lock, so this sends what the lock types.
  await scoreInCharInvaders(page, deal, 200, (letter) =>
    letter === first
      ? pressAs(devtools, letter, letter)
      : pressAs(devtools, letter, letter.toLowerCase(), SHIFT),
  );
  await expectRanked(page, deal, 200);
});

test('a pause hides the letters, and what is typed meanwhile does not count', async ({ page }) => {
  const deal = await start(page);
  await scoreInCharInvaders(page, deal, 100);
  await letPlay(page, 700);
  await page.keyboard.press('Space');
  await expect(field(page)).toBeHidden();
  const second = `Key${lettersOf(deal)[1]}`;
  await page.keyboard.press(second);

  await page.keyboard.press('Space');
  await skipCountdown(page);
  await letPlay(page, 100);
  await expect(figure(page, 'Score')).toHaveText('100');
  await page.keyboard.press(second);
  await expectRanked(page, deal, 200);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a run by touch is ranked with the score shown', async ({ page }) => {
    const deal = await start(page);
    await scoreInCharInvaders(page, deal, 200, (letter) => button(page, letter).tap());
    await expectRanked(page, deal, 200);
  });

  test('at 320 px the keys fit, and answer two held fingers and Enter', async ({
    page,
    context,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const devtools = await context.newCDPSession(page);
    const deal = await start(page);
    for (const corner of 'QPZM') await expect(button(page, corner)).toBeInViewport({ ratio: 1 });
    expect((await button(page, 'Q').boundingBox()).height).toBeGreaterThanOrEqual(44);

    const touchPoints = [];
    await scoreInCharInvaders(page, deal, 300, async (letter) => {
      if (touchPoints.length === 2) return button(page, letter).press('Enter');
      const { x, y, width, height } = await button(page, letter).boundingBox();
      touchPoints.push({ id: touchPoints.length, x: x + width / 2, y: y + height / 2 });
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    });
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expectRanked(page, deal, 300);
  });
});
