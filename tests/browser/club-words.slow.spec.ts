import { readFileSync, writeFileSync } from 'node:fs';
import { workbook } from '../word-lists/workbook';
import { expectAccessible } from './support/accessible';
import { button, heading, letPlay, open, playUntil } from './support/arcade';
import { callAsPage, foundClub, openTab } from './support/clubs';
import { expectLanguage } from './support/languages';
import { expect, test } from './support/test';

const cells = (page) => page.getByRole('table').getByRole('cell');
const openFile = (page, file) => page.getByLabel('Open a file').setInputFiles(file);

const field = (page, name) => page.getByRole('textbox', { name, exact: true });

test('a list is pasted, edited beside a second host, and loses nothing', async ({
  page,
  server,
}) => {
  const code = await foundClub(page);
  const ask = (method, body) => callAsPage(server, page, method, `clubs/${code}/words`, body);
  await openTab(page, 'Words');
  await page.getByRole('textbox').fill('Deutsch\tEnglisch\nMöwe\tgull\nder Wal\twhale\n蟹\tcrab');
  await expect(page.getByLabel('First row is a heading')).toBeChecked();
  await page.getByLabel('Title').fill('Am Meer');
  await page.reload();
  await expect(cells(page)).toHaveText(['Möwe', 'gull', 'der Wal', 'whale', /Latin/, 'crab']);
  await page.setViewportSize({ width: 320, height: 640 });
  await expectAccessible(page, 'a new list');
  await button(page, 'Save the list').click();

  await expect(field(page, 'Word 3')).toHaveAccessibleDescription(/Latin or Cyrillic/);
  await expectAccessible(page, "a list's page");
  await button(page, 'Save the list').click();
  await expect(field(page, 'Word 3')).toBeFocused();
  await field(page, 'Word 3').fill('die Krabbe');
  await button(page, 'Delete row 1').click();
  await field(page, 'New word').pressSequentially('Aal');
  await page.reload();
  await expect(field(page, 'Word 3')).toHaveValue('Aal');

  await ask('PUT', { text: 'Möwe = gull\nder Wal = whale\nHai = shark' });
  await button(page, 'Save the list').click();
  await expect(page.getByRole('alert')).toContainText('saved elsewhere');
  await button(page, 'Save the list').click();
  await expect(page.getByText('The list is saved.')).toBeVisible();
  expect((await ask('GET')).words).toEqual(['der Wal', 'Hai', 'die Krabbe', 'Aal']);

  await page.getByLabel('Open for study').check();
  await expect
    .poll(async () => (await callAsPage(server, page, 'GET', `clubs/${code}`)).lists[0].study)
    .toBe(true);
  await page.getByLabel('Title').fill('Im Meer');
  await button(page, 'Rename').click();
  await expect(heading(page, 'Im Meer')).toBeVisible();
  const downloading = page.waitForEvent('download');
  await button(page, 'Download').click();
  const download = await downloading;
  await button(page, 'Delete the list').click();
  await button(page, 'Delete').click();
  await openFile(page, {
    name: download.suggestedFilename(),
    mimeType: 'text/csv',
    buffer: readFileSync(await download.path()),
  });
  await expect(page.getByLabel('Title')).toHaveValue('Im Meer');
  await expect(cells(page)).toHaveText([
    'der Wal',
    'whale',
    'Hai',
    'shark',
    'die Krabbe',
    'crab',
    'Aal',
    '',
  ]);
});

test('a list is copied from another club in one press, and played in two more', async ({
  page,
  server,
}) => {
  const code = await foundClub(page);
  const other = await callAsPage(server, page, 'POST', 'clubs', { name: '6a', memberName: 'T' });
  await callAsPage(server, page, 'PUT', `clubs/${other.code}/words`, {
    title: 'Tiere',
    text: 'der Hund = dog',
  });
  await openTab(page, 'Words');
  await expect(button(page, 'Copy here')).toBeVisible();
  await button(page, 'Copy here').click();
  await expect(field(page, 'Word 1')).toHaveValue('der Hund');
  await button(page, 'Play this list').click();
  await button(page, 'Start').click();
  await expect
    .poll(async () => (await callAsPage(server, page, 'GET', `clubs/${code}`)).rounds)
    .toMatchObject([{ words: 'Tiere' }]);
  await expect(button(page, 'Play this list')).toBeHidden();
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
