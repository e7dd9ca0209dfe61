import { readFileSync } from 'node:fs';
import { button, field, figure, letPlay, open, playUntil } from './support/arcade';
import { joinClub } from './support/clubs';
import { callAs, newKey } from './support/seeding';
import { expect, PHONE, test } from './support/test';

const ANSWERS = { 'the dog': 'der Hund', summer: "l'été", 'to be called': 'heißen', sweet: 'süß' };
const text = Object.entries(ANSWERS)
  .map(([clue, word]) => `${word} = ${clue}`)
  .join('\n');
/** Longer than a destroyed meteor stays in view. */
const NEXT_METEOR_MS = 900;

const clueOn = (page) => page.locator('.panel [role=status] bdi').first().textContent();

/** Playwright sends no key events for a letter that an American keyboard lacks. */
async function typeAsWritten(page, word) {
  const devtools = await page.context().newCDPSession(page);
  for (const key of word) {
    const event = { key, code: key === ' ' ? 'Space' : 'KeyQ' };
    await devtools.send('Input.dispatchKeyEvent', { ...event, type: 'keyDown', text: key });
    await devtools.send('Input.dispatchKeyEvent', { ...event, type: 'keyUp' });
  }
}

/** Starts the list as homework. Resolves to a function that gives the words the pupil got wrong. */
async function beginHomework(page, server) {
  const key = newKey();
  const host = (...request) => callAs(server, key, ...request);
  const { code } = await host('POST', 'clubs', { name: 'Class 5b', memberName: 'Teacher' });
  await host('PUT', `clubs/${code}/words`, { text, title: 'Week 1' });
  const { id } = await host('POST', `clubs/${code}/rounds`, {
    game: 'char-invaders',
    words: 'Week 1',
    closesAt: '2100-01-05T00:00:00Z',
  });
  await joinClub(page, `/c/${code}`, 'Ana');
  await button(page, 'Play').click();
  await expect(page.getByText('This round is open until')).toBeVisible();
  await button(page, 'Play').click();
  await playUntil(page, field(page));
  return async () => {
    const { words } = await host('GET', `rounds/${id}/words`);
    return words.filter(({ right }) => right.length === 0).map(({ word }) => word);
  };
}

test('a list is typed as it is written, and Space does not pause it', async ({ page, server }) => {
  const notRight = await beginHomework(page, server);
  for (let left = 4; left > 0; left--) {
    await typeAsWritten(page, ANSWERS[await clueOn(page)]);
    await letPlay(page, NEXT_METEOR_MS);
  }
  await expect.poll(notRight).toEqual([]);
});

test.describe('on the smallest phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test('a list is tapped, and a word that was shown comes again', async ({ page, server }) => {
    const notRight = await beginHomework(page, server);
    const shown = ANSWERS[await clueOn(page)];
    await button(page, 'Show me').tap();
    await playUntil(page, button(page, 'Next word'), 50);
    for (let left = 5; left > 0; left--) {
      const keys = ANSWERS[await clueOn(page)].replaceAll('é', 'e').toUpperCase();
      for (const key of keys.replace(/[ ']/g, '')) await button(page, key).tap();
      await letPlay(page, NEXT_METEOR_MS);
    }
    await expect.poll(notRight).toEqual([shown]);
  });
});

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
