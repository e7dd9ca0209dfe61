import { readdirSync } from 'node:fs';
import { SECURITY_HEADERS } from '../../worker/middleware/headers';
import { endRun, open, startRun } from './support/arcade';
import { botRun } from './support/seeding';
import { expect, test } from './support/test';

const STATIC_PAGES = readdirSync('dist/assets', { recursive: true })
  .filter((file) => file.endsWith('.html'))
  .map((file) => `/${file.replace(/(index)?\.html$/, '')}`);

test('every kind of reply has the security headers, and only cards may be embedded', async ({
  server,
  request,
}) => {
  const { id } = await botRun(server, { game: 'dungeon' });
  const cards = [`/r/${id}/card.png`, '/r/nothing/card.png', '/cards/maze.png'];
  const others = ['/', '/icon.svg', '/nothing', `/r/${id}`, '/r/nothing', '/api/hall', '/api/me'];
  for (const path of [...cards, ...others]) {
    const headers = (await request.get(path)).headers();
    const sent = Object.keys(SECURITY_HEADERS).map((name) => [name, headers[name.toLowerCase()]]);
    expect(Object.fromEntries(sent), path).toEqual({
      ...SECURITY_HEADERS,
      'Content-Security-Policy': expect.stringContaining("frame-ancestors 'none'"),
      'Cross-Origin-Resource-Policy': cards.includes(path) ? 'cross-origin' : 'same-origin',
    });
  }
});

test('a script or a style sheet slipped into a page does nothing', async ({ server, browser }) => {
  const { id } = await botRun(server, { game: 'dungeon' });
  // A page of its own, because the browser reports each block as a console error.
  const page = await browser.newPage();
  for (const path of ['/', `/r/${id}`, '/nothing']) {
    await page.goto(server.url + path);
    const blocked = await page.evaluate(async () => {
      const directives = [];
      const markup = `<script>1</script><style>a{}</style><img src="data:," onerror="1">`;
      await new Promise((resolve) => {
        document.addEventListener('securitypolicyviolation', ({ effectiveDirective }) => {
          if (directives.push(effectiveDirective) === 5) resolve();
        });
        document.body.append(document.createRange().createContextualFragment(markup));
        setTimeout('1');
        setTimeout(resolve, 5000);
      });
      return directives.sort();
    });
    const kinds = ['img-src', 'script-src', 'script-src-attr', 'script-src-elem', 'style-src-elem'];
    expect(blocked, path).toEqual(kinds);
  }
  await page.close();
});

test('no page calls another site or breaks the policy, and only playing sets a cookie', async ({
  server,
  page,
  context,
}) => {
  const origins = new Set();
  context.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) => console.error(event.violatedDirective)),
  );
  const { id } = await botRun(server, { game: 'dungeon', name: 'Ada' });
  expect(STATIC_PAGES).toContain('/play/dungeon');
  for (const path of [...STATIC_PAGES, `/r/${id}`, '/nothing']) {
    await open(page, path);
  }
  expect(await context.cookies()).toEqual([]);
  await page.goto('/play/dungeon');
  await startRun(page);
  await endRun(page);

  expect([...origins]).toEqual([server.url]);
  await expect
    .poll(() => context.cookies())
    .toMatchObject([{ name: 'players', path: '/api/device', httpOnly: true, sameSite: 'Strict' }]);
});
