import { expectAccessible } from './support/accessible';
import { button, field, keyOf, letPlay, link, open, playUntil } from './support/arcade';
import { callAsPage, foundClub, openTab } from './support/clubs';
import { expect, PHONE, test } from './support/test';

const seated = (page, name) =>
  expect(page.getByRole('list', { name: 'Here now' })).toContainText(name);
const cardsOn = (page) => page.getByRole('list', { name: 'Cards' }).getByRole('listitem');

test('a pasted class list is printed as cards, which get a pupil in until they are replaced', async ({
  page,
  server,
  newVisitor,
}) => {
  const site = server.url.replace('127.0.0.1', 'classroom.test');
  await page.addInitScript(() => {
    window.print = () => (window.printed = document.querySelectorAll('.printed li').length);
  });
  await foundClub(page, site);
  await link(page, 'Class cards').click();
  const others = Array.from({ length: 21 }, (_, at) => `Pupil ${at}`);
  const list = ['Müller, Anna', 'Александра Константинова', '王芳', '王芳', 'Teacher', ...others];
  await page.getByLabel('Paste the class list').fill(list.join('\n'));
  await expect(page.getByRole('list', { name: 'Names' })).toContainText('Anna Müller');
  await expectAccessible(page, 'a class list');
  await button(page, 'Print the cards').click();
  await expect.poll(() => page.evaluate(() => window.printed)).toBe(25);
  await expect(page.getByText('Hosts get no card: Teacher')).toBeVisible();
  await page.reload();
  await expect(cardsOn(page)).toHaveCount(25);
  await expect(cardsOn(page).first()).toContainText(`${site}/clubs`);
  await expectAccessible(page, 'the cards');
  const code = await cardsOn(page).first().locator('code').textContent();

  const pupil = await newVisitor(PHONE);
  await open(pupil, `${site}/clubs`);
  await pupil.getByLabel("The club's code").fill(code.toLowerCase().replace('-', ' '));
  await pupil.keyboard.press('Enter');
  await seated(pupil, 'Anna Müller');
  await expectAccessible(pupil, "a card's seat");

  await link(page, 'Back to the club').click();
  await openTab(page, 'Members');
  await button(page, 'Manage Anna Müller').click();
  await button(page, 'Replace the card').click();
  await button(page, 'Replace it').click();
  await playUntil(pupil, pupil.getByText('Your seat is no longer on this device'));
  await link(page, 'Print this card').click();
  await expect(link(page, 'Show all cards')).toBeVisible();
  await pupil.getByLabel('Seat code').fill(code);
  await button(pupil, 'Take my seat').click();
  await expect(pupil.getByText('That seat code is wrong')).toBeVisible();
  await pupil.getByLabel('Seat code').fill(await cardsOn(page).locator('code').textContent());
  await button(pupil, 'Take my seat').click();
  await seated(pupil, 'Anna Müller');
});

test('two pupils use one tablet in turn, and each keeps their own run', async ({
  page,
  server,
  newVisitor,
}) => {
  const code = await foundClub(page);
  const ask = (...request) => callAsPage(server, page, ...request);
  const { seats } = await ask('POST', `clubs/${code}/seats`, { text: 'Ana\nBo' });
  const closesAt = new Date(Date.parse((await ask('GET', `clubs/${code}`)).now) + 86_400_000);
  await ask('POST', `clubs/${code}/rounds`, { game: 'colorstack', closesAt });
  const tablet = await newVisitor(PHONE);
  tablet.on('dialog', (dialog) => dialog.accept());
  async function scan({ url, name }) {
    await tablet.goto('/icon.svg');
    await tablet.goto(url);
    await expect(tablet.locator('strong', { hasText: name })).toBeVisible();
    await expect(tablet).toHaveURL(`/c/${code}`);
  }
  async function play() {
    await button(tablet, 'Play').click();
    await expect(tablet.getByText('This round is open until')).toBeVisible();
    const dealt = tablet.waitForResponse('**/api/runs');
    await button(tablet, 'Play').click();
    return (await dealt).json();
  }

  await scan(seats[0]);
  const anas = await play();
  await playUntil(tablet, field(tablet));
  await letPlay(tablet, 1000);
  await scan(seats[1]);
  expect((await play()).id).not.toBe(anas.id);
  await scan(seats[0]);
  const resumed = await play();
  expect(resumed.id).toBe(anas.id);
  expect(resumed.tick).toBeGreaterThan(0);
  const owner = () =>
    tablet.evaluate((id) => JSON.parse(localStorage[`arcade.run.${id}`]).player, anas.id);
  await playUntil(tablet, async () => (await owner()) === (await keyOf(tablet)));

  await scan(seats[1]);
  const secondTab = await tablet.context().newPage();
  await open(secondTab, `/c/${code}`);
  await seated(secondTab, 'Bo');
  await tablet.context().setOffline(true);
  await button(tablet, "I'm done here").click();
  await expect(tablet.getByText('Your seat is off this device')).toBeVisible();
  await expect(button(secondTab, "I'm done here")).toBeHidden();
  await tablet.context().setOffline(false);
  await tablet.reload();
  await expect(tablet.getByLabel('Your name')).toBeVisible();
  await tablet.goBack();
  await tablet.goBack();
  await expect(tablet).toHaveURL(`/c/${code}`);
  await expect(tablet.getByLabel('Your name')).toBeVisible();

  await page.goto(seats[0].url);
  await expect(page.getByRole('alert')).toContainText('This card takes the seat of Ana');
  await button(page, 'Take my seat').click();
  await button(page, "I'm done here").click();
  await button(page, 'Back to the club').click();
  await expect(link(page, 'Class cards')).toBeVisible();
});
