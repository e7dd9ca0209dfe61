import { rulebook } from '../../src/lib/games/rulebook';
import {
  button,
  endRun,
  letPlay,
  readRun,
  skipCountdown,
  startRun,
  verdict,
} from './support/arcade';
import { expect, test } from './support/test';

/**
 * Chromium cannot emulate a gamepad, so the page is given one through the standard interface.
 * Resolves once the page reads it.
 */
function plugInGamepad() {
  const pad = {
    mapping: 'standard',
    axes: [0, 0],
    buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
  };
  return new Promise((resolve) => {
    navigator.getGamepads = () => {
      resolve();
      return [null, pad];
    };
    dispatchEvent(new Event('gamepadconnected'));
  });
}

const [A, START, DOWN, RIGHT] = [0, 9, 13, 15];

async function pressPad(page, index) {
  for (const pressed of [true, false]) {
    await page.evaluate(
      ([at, down]) => (navigator.getGamepads()[1].buttons[at].pressed = down),
      [index, pressed],
    );
    await letPlay(page, 150);
  }
}

const timed = rulebook.filter(({ rules }) => ['pausable', 'running'].includes(rules.clock));

for (const { about } of timed) {
  test(
    `${about.title} plays the same ticks at 30, 60 and 144 frames a second`,
    { tag: '@slow' },
    async ({ page, clock }) => {
      for (const rate of [30, 60, 144]) {
        await page.goto(`/play/${about.id}`);
        const { id } = await startRun(page);
        await clock.play(1000, 1000 / rate);
        await endRun(page);
        await expect(verdict(page)).toContainText('Checked by replay');
        expect((await readRun(page, id)).replay.inputs).toEqual([[60, 0]]);
      }
    },
  );
}

const NEEDS_LETTERS = ['char-invaders', 'hangman'];

for (const { about } of rulebook.filter(({ about }) => !NEEDS_LETTERS.includes(about.id))) {
  const tag = about.id === 'colorstack' ? [] : '@slow';
  test(`a gamepad starts, plays and ends ${about.title}`, { tag }, async ({ page }) => {
    await page.goto(`/play/${about.id}`);
    await expect(button(page, 'Play')).toBeFocused();
    await page.evaluate(plugInGamepad);
    const dealt = page.waitForResponse('**/api/runs');
    await pressPad(page, A);
    const { id } = await (await dealt).json();
    await skipCountdown(page);
    for (const index of [RIGHT, DOWN, A]) await pressPad(page, index);

    await pressPad(page, START);
    const end = page.locator('button:focus', { hasText: /^End/ });
    while (!(await verdict(page).isVisible())) {
      await pressPad(page, (await end.count()) > 0 ? A : DOWN);
    }
    await expect(verdict(page)).toContainText('Checked by replay');
    const { inputs } = (await readRun(page, id)).replay;
    expect(inputs.filter(([, action]) => action !== 0)).not.toEqual([]);
  });
}
