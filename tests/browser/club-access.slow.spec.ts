import { expectAccessible } from './support/accessible';
import { button, link, open, playUntil } from './support/arcade';
import { addMember, callAsPage, foundClub, joinClub, openTab } from './support/clubs';
import { expect, PHONE, test } from './support/test';

const hereNow = (page) => page.getByRole('list', { name: 'Here now' });

test('a pupil stays through a change of code without learning it, and once removed stays out', async ({
  page,
  newVisitor,
}) => {
  const code = await foundClub(page);
  const pupil = await joinClub(await newVisitor(PHONE), `/c/${code}`, 'Dick');
  await openTab(pupil, 'Members');
  await openTab(page, 'Members');
  await button(page, 'Change the code').click();
  await button(page, 'Change it').click();
  await expect(page).not.toHaveURL(new RegExp(code));
  const newCode = new URL(page.url()).pathname.slice(3);

  await playUntil(pupil, pupil.getByText('ask a host for it'));
  await pupil.reload();
  await expect(pupil.getByText('ask a host for it')).toBeVisible();
  expect(await pupil.content()).not.toContain(newCode);
  await open(pupil, '/clubs');
  await link(pupil, 'Class 5b').click();
  await expect(hereNow(pupil)).toContainText('Dick');
  await expect(pupil).toHaveURL(`/c/${code}`);

  await button(page, 'Manage Dick').click();
  await button(page, 'Remove from the club').click();
  await button(page, 'Remove').click();
  await playUntil(pupil, pupil.getByText('you are no longer in it'));
  await pupil.reload();
  await expect(pupil.getByText('No club has this code.')).toBeVisible();
});

test('a seat link asks a pupil who has joined under another name, and then seats them', async ({
  page,
  server,
  newVisitor,
}) => {
  const code = await foundClub(page);
  await addMember(server, code, 'Sam');
  const { members } = await callAsPage(server, page, 'GET', `clubs/${code}`);
  const { url } = await callAsPage(
    server,
    page,
    'POST',
    `clubs/${code}/members/${members[1].id}/seat`,
  );
  const pupil = await joinClub(await newVisitor(PHONE), `/c/${code}`, 'Other');

  await page.goto(url);
  await expect(page.getByRole('alert')).toContainText('You are a host here.');
  await button(page, 'Back to the club').click();
  await pupil.goto(url);
  await expect(pupil.getByRole('alert')).toContainText('already in this club as Other');
  await expectAccessible(pupil, 'a seat link');
  await button(pupil, 'Take my seat').click();
  await expect(pupil).toHaveURL(`/c/${code}`);
  for (const each of [pupil, page]) {
    await expect(hereNow(each)).toContainText('Sam');
    await expect(hereNow(each)).not.toContainText('Other');
  }
});

test('the only host is warned before clearing their scores, and chooses an heir to leave', async ({
  page,
  server,
  newVisitor,
}) => {
  const code = await foundClub(page);
  await addMember(server, code, 'Ana');
  const heir = await joinClub(await newVisitor(PHONE), `/c/${code}`, 'Bo');
  await open(page, '/me');
  await button(page, 'Clear my scores').click();
  await expect(page.getByRole('dialog')).toContainText('deleted for everybody: Class 5b.');
  await button(page, 'Keep them').click();

  await open(page, `/c/${code}#members`);
  await button(page, 'Leave the club').click();
  await button(page, 'Delete the club instead').click();
  await expect(page.getByRole('dialog')).toContainText('Delete this club?');
  await button(page, 'Cancel').click();
  await button(page, 'Leave the club').click();
  await expectAccessible(page, 'leaving a club');
  await page.getByLabel('The next host').selectOption('Bo');
  await button(page, 'Leave').click();
  await expect(page).toHaveURL('/');

  await openTab(heir, 'Members');
  await expect(heir.getByRole('list', { name: 'Members' }).locator('span')).toHaveText([
    'Ana',
    'Bo You · Host',
  ]);
  await button(heir, 'Leave the club').click();
  await expect(heir.getByLabel('The next host')).toBeVisible();
});
