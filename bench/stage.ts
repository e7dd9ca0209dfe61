import { chromium, type Page } from '@playwright/test';
import { provideBrowser } from '../scripts/browser';
import { Server } from '../tests/browser/support/server';

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true };
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

export interface Stage {
  url: string;
  /** Does `work` on a phone-sized page in a new profile, with service workers blocked. */
  visit<Value>(work: (page: Page) => Promise<Value>): Promise<Value>;
}

/** Runs `work` with the built arcade and a browser. */
export async function onStage<Value>(
  work: (stage: Stage) => Promise<Value>,
  server = new Server(),
): Promise<Value> {
  await server.start();
  const browser = await chromium.launch({ executablePath: provideBrowser() });
  const visit: Stage['visit'] = async (use) => {
    const page = await browser.newPage({ ...PHONE, baseURL: server.url, serviceWorkers: 'block' });
    // tsx wraps functions in this helper, also those that are sent to the page.
    await page.addInitScript('window.__name = (wrapped) => wrapped');
    return use(page).finally(() => page.close());
  };
  try {
    return await work({ url: server.url, visit });
  } finally {
    await browser.close();
    await server.remove();
  }
}

export async function slowDown(page: Page, { network = false, rate = 4 } = {}): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
  if (!network) return;
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
}
