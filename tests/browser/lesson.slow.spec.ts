// In real time, since sockets and polls that wait are the subject.
import { field, open, strike } from './support/arcade';
import { callAsPage, foundClub, joinClub } from './support/clubs';
import { Server } from './support/server';
import { expect, realTimeTest as test } from './support/test';

const SMALL = { viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' };

test.use({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find dependencies.
  server: async ({}, use) => {
    const server = new Server();
    await server.start({ detached: true });
    await use(server);
    await server.remove();
  },
});

/** Guesses letters that are not in the word. `shown` is all the wrong letters after them. */
async function miss(page, letters, shown) {
  await strike(page, ...[...letters].map((letter) => `Key${letter}`));
  await expect(
    page.getByText(new RegExp(`Wrong letters: ${[...shown].join('\\W+')}\\.`)),
  ).toBeAttached();
}

test('a Hangman list is played by socket, through a crash, and with sockets blocked', async ({
  page,
  server,
  newVisitor,
}) => {
  test.setTimeout(240_000);
  const code = await foundClub(page);
  await callAsPage(server, page, 'PUT', `clubs/${code}/words`, { title: 'Sky', text: 'thunder' });
  await open(page, `/c/${code}/screen`);
  const [linked, blocked] = [await newVisitor(SMALL), await newVisitor(SMALL)];
  await blocked.routeWebSocket(/live/, (socket) => socket.close());
  await joinClub(linked, `/c/${code}`, 'Linked');
  await joinClub(blocked, `/c/${code}`, 'Blocked');
  await expect(page.getByText('Here now: 3 of 3')).toBeVisible();

  const [posted, sent] = [[], []];
  linked.on('request', (request) => request.url().endsWith('/moves') && posted.push(request));
  linked.on('websocket', (socket) => {
    if (socket.url().includes('/runs/')) socket.on('framesent', (frame) => sent.push(frame));
  });
  await linked.evaluate(() => {
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url);
        if (url.includes('/runs/')) window.runSocket = this;
      }
    };
  });
  const asked = { game: 'hangman', words: 'Sky', calm: true, seconds: 600 };
  const round = await callAsPage(server, page, 'POST', `clubs/${code}/rounds`, asked);
  for (const pupil of [linked, blocked]) {
    await expect(field(pupil)).toBeVisible();
    await expect(pupil.getByText('Wrong letters: none')).toBeAttached();
    await miss(pupil, 'A', 'A');
  }
  await linked.waitForFunction(() => window.runSocket?.readyState === WebSocket.OPEN);
  await miss(linked, 'BC', 'ABC');
  await miss(blocked, 'BC', 'ABC');
  expect([posted.length, sent.length]).toEqual([1, 2]);

  // The two guesses that came by socket were not yet written, so the page steps back.
  await server.crash();
  await server.start({ detached: true });
  await miss(linked, 'F', 'A');
  await miss(blocked, 'F', 'ABCF');

  for (const pupil of [linked, blocked])
    await strike(pupil, ...[...'THUNDER'].map((key) => `Key${key}`));
  const report = () => callAsPage(server, page, 'GET', `rounds/${round.id}/words`);
  await expect
    .poll(async () => (await report()).words[0]?.right.sort())
    .toEqual(['Blocked', 'Linked']);
});
