import { readFileSync } from 'node:fs';
import { button, figure, letPlay, open } from './support/arcade';
import { expect, test } from './support/test';

test('a replay of words is watched and reviewed, but not played on as a solo game', async ({
  page,
}) => {
  const buffer = readFileSync('tests/replays/char-invaders-words.json');
  await open(page, '/replay');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'words.json', mimeType: 'application/json', buffer });
  await expect(page.getByText('der Hund = the dog')).toBeVisible();
  await letPlay(page, 5000);
  await expect(figure(page, 'Words')).toHaveText('1/10');
  await expect(button(page, 'Play from here')).toBeHidden();
});
