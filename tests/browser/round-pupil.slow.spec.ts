// What a pupil is told when a round goes on without them.
import { button, field, open, playUntil } from './support/arcade';
import { addMember, callAsPage, foundClub, joinClub } from './support/clubs';
import { expect, PHONE, test } from './support/test';

test('a pupil who is cut off, or comes after the end, is told what happened', async ({
  page,
  server,
  clock,
  newVisitor,
}) => {
  const code = await foundClub(page);
  await addMember(server, code, 'Absent');
  const offline = await joinClub(await newVisitor(PHONE), `/c/${code}`, 'Offline');
  // Leaves the socket open and silent, as a lost network does.
  let isCut = false;
  await offline.routeWebSocket(/live/, (socket) =>
    socket.connectToServer().onMessage((message) => isCut || socket.send(message)),
  );
  await open(offline, `/c/${code}`);
  const asked = { game: 'colorstack', seconds: 15 };
  const { id } = await callAsPage(server, page, 'POST', `clubs/${code}/rounds`, asked);
  for (const player of [page, offline]) await expect(player.getByRole('timer')).toBeVisible();
  for (const player of [page, offline]) await playUntil(player, field(player));
  isCut = true;
  await offline.route('**/api/**', (route) => route.abort());

  await callAsPage(server, page, 'POST', `rounds/${id}/end`);
  await expect(page.getByText('The host has ended the round.')).toBeVisible();
  await expect(page.getByText('Checked by replay.', { exact: true })).toBeVisible();

  const late = await joinClub(await newVisitor(PHONE), `/c/${code}`, 'Late');
  await expect(late.getByText('You cannot play this round: the host has ended it.')).toBeVisible();

  await playUntil(offline, offline.getByRole('region', { name: 'Your run' }));
  await clock.jump(70_000);
  await expect(offline.getByText('when the connection is back')).toBeVisible();
  await expect(offline.getByText('Nobody has a result')).toBeHidden();

  await offline.unroute('**/api/**');
  await playUntil(offline, offline.getByText(/arrived too late/));
  await expect(offline.getByText(/practice|does not know/)).toBeHidden();
  await playUntil(offline, offline.getByRole('list', { name: 'Podium' }));
});

test('a start that is refused as one too many says so, solo, in homework and in a live round', async ({
  page,
  server,
}) => {
  const code = await foundClub(page);
  const setRound = (terms) =>
    callAsPage(server, page, 'POST', `clubs/${code}/rounds`, { game: 'colorstack', ...terms });
  const reason = page.getByText('That was too many tries in one minute.');
  const json = { error: { code: 'rate_limited' } };
  await page.route('**/api/runs', (route) => route.fulfill({ status: 429, json }));

  await open(page, '/play/colorstack');
  await button(page, 'Play').click();
  await expect(reason).toBeVisible();
  await expect(button(page, 'Retry')).toBeFocused();

  await setRound({ closesAt: '2100-01-05T00:00:00Z' });
  await open(page, `/c/${code}`);
  await button(page, 'Play').click();
  await expect(page.getByText('This round is open until')).toBeVisible();
  await button(page, 'Play').click();
  await expect(reason).toBeVisible();
  await expect(button(page, 'Retry')).toBeFocused();
  await button(page, 'Back to the club').click();

  await setRound({ seconds: 60 });
  await playUntil(page, reason);
  await page.unroute('**/api/runs');
  await playUntil(page, field(page));
});
