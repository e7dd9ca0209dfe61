import { readFileSync } from 'node:fs';
import { nextAction } from '../bots/hangman-words';
import { expectAccessible } from './support/accessible';
import { button, keyOf, playUntil } from './support/arcade';
import { addMember, callAsPage, foundClub, joinClub, openTab } from './support/clubs';
import { callAs } from './support/seeding';
import { expect, PHONE, test } from './support/test';

const HARD = {
  word: 'sich die Zähne nach dem Essen putzen',
  clue: 'to brush one’s teeth after a meal',
};
const ENTRIES = [
  HARD,
  ...[...'bcdfghjklmnpqrstvwz'].map((letter) => ({ word: `${letter}a`, clue: `Clue ${letter}` })),
];

async function playWords(server, key, round, knows) {
  const run = await callAs(server, key, 'POST', 'runs', { game: 'hangman', round });
  for (let reply = run; !reply.result;) {
    const move = { seq: reply.seq ?? 0, action: nextAction(reply.view, ENTRIES, knows) };
    reply = await callAs(server, key, 'POST', `runs/${run.id}/moves`, move);
  }
}

test('a teacher plays a list live, prints who knows which word, and sees who improved at home', async ({
  page,
  server,
  newVisitor,
}) => {
  const code = await foundClub(page);
  const asHost = (...request) => callAsPage(server, page, ...request);
  const latest = async () => (await asHost('GET', `clubs/${code}`)).rounds[0];
  await asHost('PUT', `clubs/${code}/words`, { title: 'Week 1', entries: ENTRIES });
  await asHost('PUT', `clubs/${code}/words`, { title: 'No clues', text: 'cat' });
  const ada = await addMember(server, code, 'Ada');
  for (let count = 1; count < 30; count++)
    await addMember(server, code, `Aleksandra Petrovska ${count}`);

  await playUntil(page, page.getByText('Here now: 1 of 31'));
  await button(page, 'New round').click();
  await expect(page.getByRole('radio', { name: /^Maze.*needs 4/ })).toBeDisabled();
  await page.getByRole('combobox', { name: 'Word list' }).selectOption('Week 1');
  await expect(page.getByRole('radio', { name: /^Hangman.*for a test/ })).toBeChecked();
  await page.getByLabel('I play too').uncheck();
  await page.getByRole('checkbox', { name: /^Calm/ }).check();
  await expect(page.getByLabel('Time limit')).toBeHidden();
  await expectAccessible(page, 'the form of a round of words');
  await button(page, 'Start').click();
  await playUntil(page, button(page, 'End now'), 1000);
  const live = await latest();
  expect(live).toMatchObject({ words: 'Week 1', calm: true, seconds: 1800 });
  await playWords(server, ada, live.id, (word) => word !== HARD.word);
  await asHost('POST', `rounds/${live.id}/end`);

  await playUntil(page, button(page, 'Again with the missed words'), 1000);
  await button(page, 'Who knows which word').click();
  const hardest = page.getByRole('dialog').locator('tbody tr').first();
  await expect(hardest).toContainText(HARD.word);
  await expect(hardest.getByRole('img', { name: 'Answered wrong' })).toHaveCount(1);
  await expect(hardest.getByRole('img', { name: 'Not reached' })).toHaveCount(29);
  await expectAccessible(page, 'the sheet of words');
  const margin = { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' };
  for (const format of ['A4', 'Letter']) {
    const pdf = (await page.pdf({ format, margin })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(1);
  }
  const downloading = page.waitForEvent('download');
  await button(page, 'Download as CSV').click();
  expect(readFileSync(await (await downloading).path(), 'utf16le')).toContain(
    `"Ada"\t"${HARD.word}"\t"${HARD.clue}"\t"Answered wrong"`,
  );
  await button(page, 'Close').click();

  await button(page, 'Missed words as homework').click();
  await expect(page.getByText('Nobody has begun yet.')).toBeVisible();
  const homework = await latest();
  await button(page, 'Change the date').click();
  const later = new Date(Date.parse(homework.closesAt) + 3 * 86_400_000).toISOString().slice(0, 10);
  await page.getByLabel('Closes').fill(`${later}T12:00`);
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await latest()).closesAt > homework.closesAt).toBe(true);

  await playWords(server, ada, homework.id);
  const pupil = await joinClub(await newVisitor(PHONE), `/c/${code}`, 'Ben');
  await playWords(server, await keyOf(pupil), homework.id, () => false);
  await playUntil(page, page.getByText(/^Not begun: Aleksandra Petrovska 1, .* 29$/), 1000);
  await button(pupil, 'Results').click();
  await expect(pupil.getByRole('list', { name: 'Words you missed' })).toContainText(HARD.clue);

  await openTab(page, 'Words');
  await page.getByRole('link', { name: /Week 1/ }).click();
  await expect(page.getByRole('row', { name: `${HARD.word} 0 of 2 1 of 2` })).toBeVisible();
  await button(page, 'Who improved').click();
  await expect(page.getByRole('row', { name: 'Ada 0 of 1 1 of 1 +1' })).toBeVisible();
});
