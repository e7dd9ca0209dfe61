// Paints static/cards from the backdrops of the games named, or of all.
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { createServer } from 'vite';
import { rulebook } from '../src/lib/games/rulebook';
import type { About } from '../src/lib/kit/about';
import { CARD, CARD_MESSAGE, staticCardPath } from '../src/lib/protocol/card';
import { provideBrowser } from './browser';
import { run } from './tools';

const ART_WIDTH = 540;

type Subject = Pick<About, 'title' | 'tagline' | 'palette'>;

const ARCADE: Subject = {
  title: 'Insert no coin',
  tagline: 'Every high score is a replay that you can watch.',
  palette: { accent: '#ff6bb3', glow: '#ffd84a', shade: '#241447' },
};

/** The page shares the art's room between the backdrops of `games`. */
function cardPage({ title, tagline, palette }: Subject, games: string[]): string {
  const columns = Math.min(games.length, 2);
  const tile = {
    width: ART_WIDTH / columns,
    height: CARD.height / Math.ceil(games.length / columns),
  };
  const { x, y, width } = CARD_MESSAGE;
  return `
    <link rel="stylesheet" href="/node_modules/@fontsource/press-start-2p/index.css?direct">
    <style>
      body { margin: 0; background: ${palette.shade}; color: #fff; font: 32px/1.6 'Press Start 2P';
        font-variant-ligatures: none }
      p { position: absolute; left: ${x}px; width: ${width}px; margin: 0 }
      div { float: right; display: flex; flex-wrap: wrap; width: ${ART_WIDTH}px;
        border-left: 8px solid ${palette.accent} }
    </style>
    <div>${games.map((id) => `<canvas id="${id}"></canvas>`).join('')}</div>
    <p style="top: 52px; font-size: 24px; color: #d9d4f2">REPLAY ARCADE</p>
    <p style="top: 116px; color: ${palette.accent}; font-size: ${title.length > 14 ? 32 : 40}px">${title}</p>
    <p style="top: ${y + 40}px; font-size: 24px; line-height: 2">${tagline}</p>
    <p style="top: ${y + 320}px; font-size: 24px; color: ${palette.glow}">Play free, no sign-up</p>
    <script type="module">
      document.documentElement.lang = 'en';
      const { loadWords } = await import('/src/locales/main.loader.ts');
      for (const canvas of document.querySelectorAll('canvas')) {
        await loadWords('/play/' + canvas.id);
        const { game } = await import('/src/lib/games/' + canvas.id + '/index.ts');
        await document.fonts.ready;
        const size = ${JSON.stringify(tile)};
        game.drawBackdrop(Object.assign(canvas, size).getContext('2d'), size, 3);
      }
      document.body.className = 'painted';
    </script>`;
}

// A new game's messages must be in the catalogues before its code can run.
run('wuchale --log-level warn');
run('svelte-kit sync');
const site = await (
  await createServer({ server: { port: 0, fs: { strict: false } }, logLevel: 'error' })
).listen();
const browser = await chromium.launch({ executablePath: provideBrowser() });
const page = await browser.newPage({ viewport: CARD, baseURL: site.resolvedUrls!.local[0] });

async function paint(path: string, body: string): Promise<void> {
  await page.route('/card', (route) =>
    route.fulfill({ contentType: 'text/html; charset=utf-8', body }),
  );
  await page.goto('/card');
  await page.waitForSelector('.painted', { state: 'attached', timeout: 120_000 });
  // Few colours and no dithering keep a run's card, which is encoded from this, under 300 KB.
  await sharp(await page.screenshot())
    .png({ palette: true, dither: 0 })
    .toFile(`static${path}`);
}

const ids = rulebook.map(({ about }) => about.id);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : ids;
for (const { about } of rulebook.filter(({ about }) => wanted.includes(about.id))) {
  await paint(staticCardPath(about.id), cardPage(about, [about.id]));
}
await paint(staticCardPath(), cardPage(ARCADE, ids));
await browser.close();
await site.close();
