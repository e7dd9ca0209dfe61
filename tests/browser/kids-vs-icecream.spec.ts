import {
  button,
  endRun,
  figure,
  letPlay,
  nextTick,
  readRun,
  startRun,
  strike,
  verdict,
} from './support/arcade';
import { scoreInKidsVsIcecream, serveFirstLevel } from './support/kids-vs-icecream';
import { expect, PHONE, test } from './support/test';

test.beforeEach(({ page }) => page.goto('/play/kids-vs-icecream'));

/** Ends the run, expects it ranked with the four kids on the screen, and returns its aims. */
async function endRanked(page, { id }) {
  await endRun(page);
  await expect(verdict(page)).toContainText('New record!');
  await expect(figure(page, 'Score')).toHaveText('4');
  const run = await readRun(page, id);
  expect(run).toMatchObject({ status: 'ranked', score: 4 });
  return [...new Set(run.replay.inputs.slice(0, -1).map(([, action]) => action - 1))];
}

test('a run by mouse is ranked, and its scoops leave toward the pointer', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const deal = await startRun(page);
  await scoreInKidsVsIcecream(page);
  expect(await endRanked(page, deal)).toEqual([30]);
});

test('a run by keys is ranked, and the next level waits for a press', async ({ page }) => {
  const deal = await startRun(page);
  await strike(page, 'ArrowDown');
  await page.keyboard.down('Enter');
  // Down to where the whole arc is at a kid's height.
  for (let degree = 0; degree < 8; degree++) {
    await strike(page, 'ArrowDown');
    await letPlay(page, 20);
  }
  await serveFirstLevel(page);
  await letPlay(page, 1200);
  await expect(figure(page, 'Level')).toHaveText('1');
  await page.keyboard.up('Enter');
  await page.keyboard.press('NumpadEnter');
  await nextTick(page);
  await expect(figure(page, 'Level')).toHaveText('2');
  await expect(figure(page, 'Kids left')).toHaveText('10');
  const [aim] = await endRanked(page, deal);
  expect(aim).toBeLessThan(40);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a run by touch is ranked, from a pad below the street', async ({ page, context }) => {
    const deal = await startRun(page);
    const street = await page.locator('.picture canvas').boundingBox();
    const pad = await button(page, 'Aim and fire').boundingBox();
    expect(pad.y).toBeGreaterThanOrEqual(street.y + street.height);
    expect(pad.y + pad.height).toBeLessThanOrEqual(PHONE.viewport.height);

    const device = await context.newCDPSession(page);
    const touch = (type, ...shares) =>
      device.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: shares.map((share) => ({ x: pad.x + pad.width * share, y: pad.y + 50 })),
      });
    await touch('touchStart', 1 / 5);
    await letPlay(page, 100);
    await touch('touchMove', 1 / 3);
    await serveFirstLevel(page);
    await touch('touchEnd');
    // The pad runs from 45° on the left to flat on the right.
    expect(await endRanked(page, deal)).toEqual([36, 30]);
  });
});
