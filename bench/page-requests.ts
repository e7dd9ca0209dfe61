// What a real page asks of the API, so that the costs follow the site as it changes.
import type { Page } from '@playwright/test';
import { rulebook } from '../src/lib/games/rulebook';
import { endRun, giveName, letPlay, link, open, startRun } from '../tests/browser/support/arcade';
import { scoreInColorstack } from '../tests/browser/support/colorstack';
import { botRun } from '../tests/browser/support/seeding';
import { TestServer } from '../tests/browser/support/test-server';
import { onStage } from './stage';

const GAME = 'colorstack';
/** Longer than any wait of the page before it fetches something. */
const LINGER_MS = 4000;

/** In the path, `{game}` and `{run}` stand for the game and for any run's id. */
export interface PageRequest {
  method: string;
  path: string;
  body?: unknown;
  hasKey: boolean;
}

/** A run's chunks are left out, as their number depends on the run. */
export interface Visits {
  /** A new player opens the hall, plays a run, and gives a name. */
  first: PageRequest[];
  /** They press Play again, and beat their best. */
  again: PageRequest[];
}

async function record(page: Page): Promise<Visits> {
  const requests: PageRequest[] = [];
  let lastAskedAt = 0;
  page.on('request', (request) => {
    lastAskedAt = performance.now();
    const [, path] = request.url().split('/api/');
    if (!path || path.endsWith('/inputs')) return;
    requests.push({
      method: request.method(),
      path: path.replace(GAME, '{game}').replace(/[0-9a-f]{16}/, '{run}'),
      body: request.postDataJSON() ?? undefined,
      hasKey: 'authorization' in request.headers(),
    });
  });
  async function linger(): Promise<void> {
    await letPlay(page, LINGER_MS);
    do await page.waitForTimeout(1000);
    while (performance.now() - lastAskedAt < 1000);
  }
  async function play(button: string, score: number): Promise<void> {
    await scoreInColorstack(page, await startRun(page, button), score);
    await linger();
    await endRun(page);
    await linger();
  }

  await open(page, '/');
  await linger();
  await link(page, 'Colorstack').first().click();
  await play('Play', 1);
  await giveName(page, 'Ada');
  await linger();
  const first = requests.splice(0);
  await play('Play again', 2);
  return { first, again: requests };
}

export function recordVisits(): Promise<Visits> {
  const server = new TestServer();
  return onStage(async ({ visit }) => {
    // The hall plays each record, unless that would give a secret away.
    for (const { rules } of rulebook) if (!rules.view) await botRun(server, { game: rules.id });
    return visit(async (page) => {
      await server.clock.control(page.context());
      return record(page);
    });
  }, server);
}
