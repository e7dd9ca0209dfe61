import type { Page } from '@playwright/test';
import { rulebook } from '../src/lib/games/rulebook';
import { letPlay, startRun } from '../tests/browser/support/arcade';
import { TestServer } from '../tests/browser/support/test-server';
import { weigh } from '../tests/browser/support/weight';
import { kb, type Row } from './row';
import { onStage } from './stage';

const TARGET_BYTES = 110_000;
const BASELINE_BYTES = 93_000;
/** By then the page has fetched what game over needs. */
const BUSY_MS = 4000;

async function weighGame(page: Page, id: string, title: string): Promise<Row> {
  const first = await weigh(page, () => page.goto(`/play/${id}`).then(() => startRun(page)));
  const later = await weigh(page, async () => {
    await letPlay(page, BUSY_MS);
    await page.waitForTimeout(2000);
  });
  return {
    what: `Everything to play, gzipped: ${title}`,
    measured: `${kb(first.everything)}, of which scripts ${kb(first.scripts)}; ${kb(later.everything)} more during play`,
    baseline: `${kb(BASELINE_BYTES)}, the original 2048 (quoted)`,
    target: `at most ${kb(TARGET_BYTES)}`,
    met: first.everything <= TARGET_BYTES,
  };
}

/** The page's clock stands still, so that a slow machine does not count what comes later. */
export function weight(): Promise<Row[]> {
  const server = new TestServer();
  return onStage(async ({ visit }) => {
    const rows: Row[] = [];
    for (const { id, title } of rulebook.map(({ about }) => about)) {
      const row = await visit(async (page) => {
        await server.clock.control(page.context());
        return weighGame(page, id, title);
      });
      rows.push(row);
    }
    return rows;
  }, server);
}
