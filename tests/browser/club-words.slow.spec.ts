import { readFileSync, writeFileSync } from 'node:fs';
import { workbook } from '../word-lists/workbook';
import { expectAccessible } from './support/accessible';
import { button, letPlay, open, playUntil } from './support/arcade';
import { callAsPage, foundClub, openTab } from './support/clubs';
import { expectLanguage } from './support/languages';
import { expect, PHONE, test } from './support/test';

const cells = (page) => page.getByRole('table').getByRole('cell');
const openFile = (page, file) => page.getByLabel('Open a file').setInputFiles(file);

test('a host sees how a list is read before saving it, and loses nothing unasked', async ({
  page,
  server,
}) => {
  const code = await foundClub(page);
  const stored = async () => (await callAsPage(server, page, 'GET', `clubs/${code}/words`)).words;
  await openTab(page, 'Words');
  await page.getByRole('textbox').fill('Deutsch\tEnglisch\nMöwe\tgull\nder Wal\twhale');
  await expect(page.getByLabel('First row is a heading')).toBeChecked();
  await expect(cells(page)).toHaveText(['Möwe', 'gull', /der Wal\s+It has a space/, 'whale']);
  await page.setViewportSize(PHONE.viewport);
  await expectAccessible(page, "a club's words");
  await page.getByLabel('Swap the columns').check();

  await openTab(page, 'Members');
  await openTab(page, 'Words');
  await expect(cells(page)).toHaveText(['gull', 'Möwe', 'whale', 'der Wal']);
  await page.reload();
  await expect(cells(page)).toHaveText(['gull', 'Möwe', 'whale', 'der Wal']);
  await button(page, 'Save the list').click();
  await expect(page.getByText('The club now has 2 words.')).toBeVisible();
  expect(await stored()).toEqual(['GULL', 'WHALE']);

  await page.getByRole('textbox').fill('');
  await button(page, 'Save the list').click();
  await button(page, 'Keep them').click();
  await button(page, 'Discard the changes').click();
  await expect(cells(page)).toHaveCount(4);
  expect(await stored()).toEqual(['GULL', 'WHALE']);
  await page.getByRole('textbox').fill('');
  await button(page, 'Save the list').click();
  await button(page, 'Delete them').click();
  await expect.poll(stored).toEqual([]);
});

test("Excel's files are read, and a corrected one is read again", async ({ page }, info) => {
  await foundClub(page);
  await openTab(page, 'Words');
  const path = info.outputPath('list.csv');
  for (const word of ['Kaese', 'Käse']) {
    writeFileSync(path, `${word};cheese\r\nTür;door\r\n`, 'latin1');
    await openFile(page, path);
    await expect(cells(page)).toHaveText([word, 'cheese', 'Tür', 'door']);
  }

  // Large enough for the workbook's library to want a worker.
  const Marks = Array.from({ length: 10_000 }, () => ['A pupil']);
  const buffer = Buffer.from(workbook({ Sea: [['crab'], ['gull'], ['seal']], Marks }));
  await openFile(page, { name: 'list.xlsx', mimeType: 'application/octet-stream', buffer });
  // The library parses in slices, between timers.
  await playUntil(page, page.getByText('Only the sheet Sea was read.'), 20);
  await expect(cells(page)).toHaveText(['crab', 'gull', 'seal']);

  await openFile(page, { name: 'list.docx', mimeType: 'application/octet-stream', buffer });
  await expect(page.getByRole('alert')).toContainText('That file is not text');
  await expect(cells(page)).toHaveText(['crab', 'gull', 'seal']);
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('no visitor is sent the large libraries that read files', async ({ page }) => {
    await open(page, '/credits');
    await letPlay(page, 3000);
    const isKept = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
    await expect.poll(isKept, { timeout: 60_000 }).toBe('activated');
    const scripts = await page.evaluate(async () => {
      const kept = await (await caches.open((await caches.keys())[0])).matchAll();
      return Promise.all(kept.filter(({ url }) => url.endsWith('.js')).map((file) => file.text()));
    });
    expect(scripts.length).toBeGreaterThan(10);
    // A property of jschardet's, and a path that read-excel-file looks for.
    const readers = scripts.filter((code) => /includeEncodings|xl\/workbook\.xml/.test(code));
    expect(readers.length).toBe(0);
  });
});

test.describe('in German', () => {
  test.use({ locale: 'de-DE' });

  test('the results are downloaded with German headings', async ({ page }) => {
    await foundClub(expectLanguage(page, 'de'));
    await openTab(page, 'Results');
    const downloading = page.waitForEvent('download');
    await button(page, 'Everything as CSV').click();
    expect(readFileSync(await (await downloading).path(), 'utf16le')).toMatch(
      /^\ufeffName\tRunde\tSpiel\t.*\tPunkte\tLink\r\n$/,
    );
  });
});
