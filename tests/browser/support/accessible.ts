import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** axe finds nothing, and the page does not scroll sideways. */
export async function expectAccessible(page, what) {
  // The site has no frames, which is all that the newer and slower mode adds.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(faults, what).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, what).toBeLessThanOrEqual(page.viewportSize().width);
}
