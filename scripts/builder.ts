import { buildSync } from 'esbuild';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import { BUILT_ASSETS } from '../cli/paths';
import manifest from '../package.json';
import { run } from './tools';

const SOURCES = [
  ...['src', 'static', 'worker', 'cli', 'scripts', 'package-lock.json', 'tsconfig.json'],
  ...['svelte.config.js', 'vite.config.ts', 'wrangler.toml', 'wrangler.site.toml', '_headers'],
];
const STAMP = 'dist/sources.sha256';
const MANIFEST = '.svelte-kit/output/client/.vite/manifest.json';
const PLAY_PAGES = '.svelte-kit/cloudflare/play';

type Manifest = Record<string, { file: string; imports?: string[]; css?: string[] }>;

/** SvelteKit links the styles of all that a page could ever load. It needs those of `start`, the shell. */
const LAZY_STYLES = /\s*<link href="[^"]*\/assets\/(?!start\.)[^"]*" rel="stylesheet"[^>]*>/g;

/** Has each play page ask for its own game at once, which saves a round trip, and for no other. */
function preloadGames(): void {
  const chunks = JSON.parse(fs.readFileSync(MANIFEST, 'utf8')) as Manifest;
  for (const name of fs.readdirSync(PLAY_PAGES)) {
    const path = join(PLAY_PAGES, name);
    const page = fs.readFileSync(path, 'utf8').replace(LAZY_STYLES, '');
    const game = chunks[`src/lib/games/${basename(name, '.html')}/index.ts`]!;
    const added = [game, ...(game.imports ?? []).map((key) => chunks[key]!)]
      .map(({ file, css = [] }) => ({ script: file.split('immutable/')[1]!, css }))
      .filter(({ script }) => !page.includes(script));
    const scripts = added.map(({ script }) => ` ${script}`).join('');
    const styles = added
      .flatMap(({ css }) => css)
      .map((sheet) => `<link rel="stylesheet" href="/${sheet}">`);
    fs.writeFileSync(
      path,
      page
        .replace(/data-scripts="[^"]*/, `$&${scripts}`)
        .replace('</head>', `${styles.join('')}</head>`),
    );
  }
}

function filesIn(path: string): string[] {
  if (!fs.statSync(path).isDirectory()) return [path];
  return fs.readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

function fingerprint(): string {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap(filesIn).sort())
    hash.update(file).update(fs.readFileSync(file));
  return hash.digest('hex');
}

/** Builds the site, the Worker around it, and the command line, all into dist/. */
export function build(): void {
  const sources = fingerprint();
  console.log('Building…');
  fs.rmSync('dist', { recursive: true, force: true });
  run('svelte-kit sync');
  run('vite build --logLevel warn');
  preloadGames();
  run('wrangler deploy --dry-run --outdir dist/worker', { WRANGLER_LOG: 'error' });
  fs.cpSync('.svelte-kit/cloudflare', BUILT_ASSETS, { recursive: true });
  buildSync({
    entryPoints: { cli: 'cli/main.ts' },
    outdir: 'dist',
    bundle: true,
    splitting: true,
    external: Object.keys(manifest.dependencies),
    platform: 'node',
    format: 'esm',
  });
  fs.writeFileSync(STAMP, sources);
}

export function buildIfStale(): void {
  if (!fs.existsSync(STAMP) || fs.readFileSync(STAMP, 'utf8') !== fingerprint()) build();
}
