import type { Page } from '@playwright/test';
import { TURNS_PER_SECOND } from '../src/lib/client/play/timestep';
import { advance, begin } from '../src/lib/engine/advance';
import { inputsBetween } from '../src/lib/engine/log';
import type { Replay, Rules } from '../src/lib/engine/rules';
import { TICKS_PER_SECOND } from '../src/lib/engine/time';
import { rulebook } from '../src/lib/games/rulebook';
import { recordedOf } from './recorded';
import { median, ms, percentile, type Row } from './row';
import { onStage, slowDown } from './stage';

const SCENE_SECONDS = 6;
const TARGET_MS = 4;

/** The stretch of a game's recorded runs in which its rules emit the most events. */
function busiestScene(rules: Rules): { replay: Replay; from: number } {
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

interface Timings {
  /** Of each animation callback, with the DOM updates that Svelte makes straight after it. */
  script: number[];
  /** Of one fixed sum, done in the same frames: what the machine alone does to a percentile. */
  floor: number[];
}

function timeFrames(): void {
  const request = requestAnimationFrame;
  const timings: Timings = { script: [], floor: [] };
  Object.assign(window, { timings });
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      queueMicrotask(() => timings.script.push(performance.now() - start));
    });
  request(function sumRoots() {
    request(sumRoots);
    const start = performance.now();
    let sum = 0;
    for (let term = 0; term < 100_000; term++) sum += Math.sqrt(term);
    timings.floor.push(performance.now() - start);
    return sum;
  });
}

async function playScene(page: Page, from: number): Promise<Timings> {
  const again = page.getByRole('button', { name: 'Watch again' });
  if (await again.isVisible()) await again.click();
  await page.getByLabel('Moment').fill(String(from));
  return page.evaluate(async (seconds) => {
    const { script, floor } = (window as unknown as { timings: Timings }).timings;
    // The first frame after a seek builds a new scene, which play does only as it starts.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    await new Promise((resume) => setTimeout(resume));
    script.length = floor.length = 0;
    await new Promise((resume) => setTimeout(resume, seconds * 1000));
    return { script, floor };
  }, SCENE_SECONDS);
}

async function watch(
  page: Page,
  { replay, from }: ReturnType<typeof busiestScene>,
): Promise<{ brisk: Timings; slowed: Timings }> {
  await page.addInitScript(timeFrames);
  await page.goto('/replay', { waitUntil: 'networkidle' });
  const file = { name: 'run.json', mimeType: '', buffer: Buffer.from(JSON.stringify(replay)) };
  await page.locator('[type=file]').setInputFiles(file);
  // A player has the sound on, and each effect is put together in the frame that it belongs to.
  await page.getByRole('button', { name: 'Mute' }).tap();
  // A player reaches the scene with its code warm and its sprites painted, so it is played twice.
  const brisk = await playScene(page, from);
  await slowDown(page);
  return { brisk, slowed: await playScene(page, from) };
}

const spread = (costs: number[]): string =>
  `99th percentile ${ms(percentile(costs, 0.99))}, median ${ms(median(costs))}`;

export const frames = (): Promise<Row[]> =>
  onStage(async ({ visit }) => {
    const rows: Row[] = [];
    for (const { about, rules } of rulebook) {
      const { brisk, slowed } = await visit((page) => watch(page, busiestScene(rules)));
      const rate = ({ script }: Timings): number => Math.round(script.length / SCENE_SECONDS);
      rows.push({
        what: `Script time per frame, CPU slowed 4×: ${about.title}`,
        measured: `${spread(slowed.script)}, at ${rate(slowed)} frames a second; not slowed, ${spread(brisk.script)}, at ${rate(brisk)}`,
        baseline: `16.7 ms, a frame; a fixed sum in the same frames, ${spread(slowed.floor)}`,
        target: `99th under ${TARGET_MS} ms`,
        met: percentile(slowed.script, 0.99) < TARGET_MS,
      });
    }
    return rows;
  });
