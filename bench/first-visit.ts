import type { Page } from '@playwright/test';
import { rulebook } from '../src/lib/games/rulebook';
import { startRun } from '../tests/browser/support/arcade';
import { weigh } from '../tests/browser/support/weight';
import { serveEmptyPage } from './empty-page';
import { kb, median, most, ms, range, times, type Row } from './row';
import { onStage, slowDown, type Stage } from './stage';

const VISITS = 7;
const TARGET_BYTES = 85_000;

async function timeToPlayButton(page: Page, url: string): Promise<number> {
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('button.primary')) return;
      observer.disconnect();
      requestAnimationFrame(() => console.info(performance.now()));
    }).observe(document, { childList: true, subtree: true });
  });
  await slowDown(page, { network: true });
  // The page reports by itself: asking it would first load Playwright's own script into it.
  const reported = page.waitForEvent('console', (message) => message.type() === 'info');
  await page.goto(url);
  return Number((await reported).text());
}

async function measure(
  { visit }: Stage,
  url: string,
  start?: (page: Page) => Promise<unknown>,
): Promise<Record<'scripts' | 'everything' | 'wait', number>> {
  const weight = await visit((page) => weigh(page, () => page.goto(url).then(() => start?.(page))));
  const waits = [];
  for (let n = 0; n < VISITS; n++) waits.push(await visit((page) => timeToPlayButton(page, url)));
  return { ...weight, wait: median(waits) };
}

export const firstVisit = (): Promise<Row[]> =>
  onStage(async (stage) => {
    const emptyPage = serveEmptyPage();
    const empty = await measure(stage, (await emptyPage.ready).href).finally(() =>
      emptyPage.dispose(),
    );
    const [scripts, everything, waits]: Record<string, number>[] = [{}, {}, {}];
    for (const { id } of rulebook.map(({ about }) => about)) {
      const game = await measure(stage, `/play/${id}`, startRun);
      [scripts[id], everything[id], waits[id]] = [game.scripts, game.everything, game.wait];
    }
    return [
      {
        what: 'Everything to play a game, gzipped',
        measured: `${range(everything, kb)}, of which scripts ${range(scripts, kb)}`,
        baseline: `93 KB, the original 2048 (quoted); ${kb(empty.everything)}, an empty SvelteKit page`,
        target: 'at most 85 KB',
        met: most(everything) <= TARGET_BYTES,
      },
      {
        what: 'First visit to playable, slow 4G, CPU slowed 4×',
        measured: `${range(waits, ms)}: ${times(most(waits), empty.wait)}`,
        baseline: `${ms(empty.wait)}, that empty page`,
        target: 'at most 1.5×',
        met: most(waits) <= 1.5 * empty.wait,
      },
    ];
  });
