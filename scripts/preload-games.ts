// One route serves all games, so SvelteKit cannot tell which game a prerendered page will load.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Manifest, ManifestChunk } from 'vite';
import names from '../src/lib/languages/names.json';
import { partOfGame } from '../src/locales/game-part.js';

const MANIFEST = '.svelte-kit/output/client/.vite/manifest.json';
const PLAY_PAGES = '.svelte-kit/cloudflare/play';
const STYLE_SHEET = /\s*<link href="\/([^"]*)" rel="stylesheet"[^>]*>/g;

function withImports(manifest: Manifest, key: string): ManifestChunk[] {
  const chunk = manifest[key]!;
  return [chunk, ...(chunk.imports ?? []).flatMap((each) => withImports(manifest, each))];
}

/** The addresses of a game's words in each language, of which src/app.html asks for one language's. */
function wordsOf(manifest: Manifest, id: string): Record<string, string[]> {
  const inLanguage = (language: string): string[] =>
    ['common', partOfGame(id)]
      .flatMap(
        (part) => manifest[`src/locales/.wuchale/main.${part}.${language}.compiled.js`] ?? [],
      )
      .map(({ file }) => `/${file}`);
  return Object.fromEntries(Object.keys(names).map((code) => [code, inLanguage(code)]));
}

function withGame(page: string, manifest: Manifest, id: string): string {
  const linked = Object.values(manifest).filter(
    ({ file }) => file.endsWith('.js') && page.includes(file),
  );
  const game = withImports(manifest, `src/lib/games/${id}/index.ts`);
  const added = [...new Set(game)].filter((chunk) => !linked.includes(chunk));
  const links = added.flatMap(({ file, css = [] }) => [
    `<link href="/${file}" rel="modulepreload">`,
    ...css.map((sheet) => `<link href="/${sheet}" rel="stylesheet">`),
  ]);
  // SvelteKit links the styles of all that the page could ever load, which is every game.
  const neededSheets = linked.flatMap(({ css = [] }) => css);
  return page
    .replace(STYLE_SHEET, (link, sheet: string) => (neededSheets.includes(sheet) ? link : ''))
    .replace('data-languages', `data-words='${JSON.stringify(wordsOf(manifest, id))}' $&`)
    .replace('</head>', `${links.join('')}</head>`);
}

/** Has each play page ask for its own game at once, which saves round trips, and for no other. */
export function preloadGames(): void {
  const manifest = JSON.parse(readFileSync(MANIFEST, 'utf8')) as Manifest;
  for (const name of readdirSync(PLAY_PAGES)) {
    const path = join(PLAY_PAGES, name);
    writeFileSync(path, withGame(readFileSync(path, 'utf8'), manifest, basename(name, '.html')));
  }
}
