// Scripts as someone would paste them into the console. They press the page's own keys.
import { rules } from '../../src/lib/games/maze/rules';
import { routeFrom } from '../bots/maze';
import { expectBoard, figure, playToVerdict, readRun, startRun } from './support/arcade';
import { HEADINGS } from './support/maze';
import { expect, test } from './support/test';

const COUNTDOWN_MS = 3000;

/** Holds the arrow for the next step, and so turns early. */
function holdEachArrow({ codes }) {
  const send = (type, code) =>
    document.activeElement.dispatchEvent(
      new KeyboardEvent(type, { code, key: code, bubbles: true }),
    );
  const steps = [...document.querySelectorAll('dt')].find((it) => it.textContent.includes('Steps'));
  let held;
  setInterval(() => {
    const code = codes[Number(steps.nextElementSibling.textContent)];
    if (code === held) return;
    if (held) send('keyup', held);
    if ((held = code)) send('keydown', code);
  }, 25);
}

function tapEachArrow({ codes, startMs, ms, jitter }) {
  const send = (type, code) =>
    document.activeElement.dispatchEvent(
      new KeyboardEvent(type, { code, key: code, bubbles: true }),
    );
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  void (async () => {
    await sleep(startMs);
    for (const [step, code] of codes.entries()) {
      // The golden ratio spreads the jitter evenly, and alike on every run.
      await sleep(ms * (1 + jitter * (2 * ((step * 0.618) % 1) - 1)));
      for (const type of ['keydown', 'keyup']) send(type, code);
    }
  })();
}

async function race(page, clock, script, options, seconds, frameMs?) {
  await page.goto('/play/maze');
  const { id, setup, version } = await startRun(page);
  const { maze, tile } = rules.start(setup, version);
  const codes = routeFrom(maze, tile).map((way) => `Arrow${HEADINGS[way].name}`);
  await page.evaluate(script, { codes, startMs: COUNTDOWN_MS, ...options });
  await clock.play(COUNTDOWN_MS + seconds * 1000, frameMs);
  await playToVerdict(page);
  return (await readRun(page, id)).status;
}

test('a script that walks the maze in 0:18.02 is held', async ({ page, clock }) => {
  // It sees each step only if frames come quicker than steps.
  expect(await race(page, clock, holdEachArrow, {}, 19, 80)).toBe('held');
  await expect(figure(page, 'Time')).toHaveText('0:18.02');
  await expectBoard(page, []);
});

test('a script that waits 160 ms, give or take a tenth, before each key is held', async ({
  page,
  clock,
}) => {
  expect(await race(page, clock, tapEachArrow, { ms: 160, jitter: 0.1 }, 30)).toBe('held');
});

test('the same keys rank after two seconds of looking at the maze', async ({ page, clock }) => {
  const options = { startMs: COUNTDOWN_MS + 2000, ms: 160, jitter: 0.1 };
  expect(await race(page, clock, tapEachArrow, options, 32)).toBe('ranked');
});
