import type { Page } from '@playwright/test';
import { rulebook } from '../src/lib/games/rulebook';
import { serveEmptyPage } from './empty-page';
import { median, most, ms, range, times, type Row } from './row';
import { onStage, slowDown } from './stage';

const VISITS = 7;
const TARGET_RATIO = 1.5;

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

export const firstVisit = (): Promise<Row[]> =>
  onStage(async ({ visit }) => {
    const emptyPage = serveEmptyPage();
    const urls = Object.entries({
      empty: (await emptyPage.ready).href,
      ...Object.fromEntries(rulebook.map(({ about }) => [about.title, `/play/${about.id}`])),
    });
    const samples: number[][] = urls.map(() => []);
    try {
      // The pages take turns, so that a busy spell of the machine falls on all alike.
      for (let n = 0; n < VISITS; n++) {
        for (const [index, [, url]] of urls.entries())
          samples[index].push(await visit((page) => timeToPlayButton(page, url)));
      }
    } finally {
      await emptyPage.dispose();
    }
    const { empty, ...waits } = Object.fromEntries(
      urls.map(([name], index) => [name, median(samples[index])]),
    );
    return [
      {
        what: 'First visit to playable, slow 4G, CPU slowed 4×',
        measured: `${range(waits, ms)}: ${times(most(waits), empty)}`,
        baseline: `${ms(empty)}, an empty SvelteKit page`,
        target: `at most ${TARGET_RATIO}×`,
        met: most(waits) <= TARGET_RATIO * empty,
      },
    ];
  });
