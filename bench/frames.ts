import type { Page } from '@playwright/test';
import { TURNS_PER_SECOND } from '../src/lib/client/play/timestep';
import { advance, begin } from '../src/lib/engine/advance';
import { inputsBetween } from '../src/lib/engine/log';
import type { Replay, Rules } from '../src/lib/engine/rules';
import { TICKS_PER_SECOND } from '../src/lib/engine/time';
import { rulebook } from '../src/lib/games/rulebook';
import { recordedOf } from './recorded';
import type { Row } from './row';
import { onStage, slowDown } from './stage';

const SCENE_SECONDS = 6;
const TARGET_SHARE = 0.9;

/** The stretch of a game's recorded runs in which its rules emit the most events. */
export function busiestScene(rules: Rules): { replay: Replay; from: number } {
  const length = SCENE_SECONDS * (rules.clock === 'turns' ? TURNS_PER_SECOND : TICKS_PER_SECOND);
  const scenes = recordedOf(rules.id).flatMap((replay) => {
    const progress = begin(rules, replay.setup, replay.version);
    return Array.from({ length: Math.floor(replay.ticks / length) }, (_, index) => {
      const [from, to] = [index * length, (index + 1) * length];
      let events = 0;
      advance(rules, progress, inputsBetween(replay.inputs, from, to), to, () => events++);
      return { replay, from, events };
    });
  });
  return scenes.reduce((busiest, scene) => (scene.events > busiest.events ? scene : busiest));
}

interface Picture {
  /** In CSS pixels. */
  width: number;
  height: number;
  /** Canvas pixels for each of those. */
  ratio: number;
}

function countFrames(page: Page): Promise<number> {
  return page.evaluate(async (seconds) => {
    const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
    // The first frame after a seek builds a new scene, which play does only as it starts.
    await nextFrame();
    const start = await nextFrame();
    let [frames, now] = [0, start];
    for (; now - start < seconds * 1000; frames++) now = await nextFrame();
    return (1000 * frames) / (now - start);
  }, SCENE_SECONDS);
}

async function playScene(page: Page, from: number): Promise<number> {
  const again = page.getByRole('button', { name: 'Watch again' });
  if (await again.isVisible()) await again.click();
  await page.getByLabel('Moment').fill(String(from));
  return countFrames(page);
}

async function watch(
  page: Page,
  { replay, from }: ReturnType<typeof busiestScene>,
): Promise<Picture & { firstRate: number; rate: number }> {
  await page.goto('/replay', { waitUntil: 'networkidle' });
  const file = { name: 'run.json', mimeType: '', buffer: Buffer.from(JSON.stringify(replay)) };
  await page.locator('[type=file]').setInputFiles(file);
  // A player has the sound on, and each effect is put together in the frame that it belongs to.
  await page.getByRole('button', { name: 'Mute' }).tap();
  await slowDown(page);
  // A player reaches the scene with its code warm and its resolution settled, so it is played twice.
  const [firstRate, rate] = [await playScene(page, from), await playScene(page, from)];
  const picture = await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => ({
    width: canvas.clientWidth,
    height: canvas.clientHeight,
    ratio: canvas.width / canvas.clientWidth,
  }));
  return { ...picture, firstRate, rate };
}

/** The frame rate of a page that only clears a canvas of the same size, at the screen's full ratio. */
async function clearOnly(page: Page, { width, height }: Picture): Promise<number> {
  await page.goto(
    `data:text/html,<canvas style="width: ${width}px; height: ${height}px"></canvas>`,
  );
  await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const ctx = canvas.getContext('2d')!;
    requestAnimationFrame(function clear() {
      ctx.clearRect(0, 0, canvas.width, canvas.height);
      requestAnimationFrame(clear);
    });
  });
  await slowDown(page);
  return countFrames(page);
}

export const frames = (): Promise<Row[]> =>
  onStage(async ({ visit }) => {
    const rows: Row[] = [];
    for (const { about, rules } of rulebook) {
      const game = await visit((page) => watch(page, busiestScene(rules)));
      const blank = await visit((page) => clearOnly(page, game));
      rows.push({
        what: `Frames a second, CPU slowed 4×: ${about.title}`,
        measured: `${game.rate.toFixed(0)} (${Math.floor((100 * game.rate) / blank)} %), at a pixel ratio of ${game.ratio.toFixed(2)}; ${game.firstRate.toFixed(0)} in its first ${SCENE_SECONDS} s`,
        baseline: `${blank.toFixed(0)}, clearing ${game.width} × ${game.height}`,
        target: `${100 * TARGET_SHARE} %`,
        met: game.rate >= TARGET_SHARE * blank,
      });
    }
    return rows;
  });
