import { expect } from '@playwright/test';
import { button, heading, keyOf, link, open } from './arcade';
import { translated } from './languages';
import { callAs, newKey } from './seeding';

/** Founds a club from the hall, and returns its code. */
export async function foundClub(page, site = '') {
  await open(page, `${site}/`);
  await link(page, 'Found a club').click();
  await page.getByLabel(translated(page, "The club's name")).fill('Class 5b');
  await page.getByLabel(translated(page, 'Your name in it')).fill('Teacher');
  await button(page, 'Found the club').click();
  await expect(
    page.getByRole('img', { name: translated(page, 'QR code of the link') }),
  ).toBeVisible();
  return new URL(page.url()).pathname.split('/')[2];
}

export async function joinClub(page, url, name) {
  await open(page, url);
  await page.getByLabel(translated(page, 'Your name')).fill(name);
  await button(page, 'Join').click();
  await expect(page.getByLabel(translated(page, 'Your name'))).toBeHidden();
  return page;
}

/** A member with no browser. Resolves to their key. */
export async function addMember(server, code, name) {
  const key = newKey();
  await callAs(server, key, 'POST', `clubs/${code}/members`, { name });
  return key;
}

/** Calls the API as the page's player. */
export const callAsPage = async (server, page, ...request) =>
  callAs(server, await keyOf(page), ...request);

export async function openRoundForm(page, game) {
  await button(page, 'New round').click();
  await expect(heading(page, 'New round')).toBeVisible();
  // A club with a list is offered the games that play it.
  const games = page.getByRole('combobox', { name: translated(page, 'Game'), exact: true });
  if (await games.isVisible()) await games.selectOption(translated(page, game));
  else await page.getByRole('radio', { name: new RegExp(`^${translated(page, game)}`) }).check();
}

export const openTab = (page, name) =>
  page
    .getByRole('navigation', { name: translated(page, 'Club'), exact: true })
    .getByRole('link', { name: translated(page, name) })
    .click();

/** The cells of a table's rows, as text. */
export const rowsOf = (table) =>
  table
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.textContent.trim())),
    );
