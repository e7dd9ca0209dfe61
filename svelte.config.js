import adapter from '@sveltejs/adapter-cloudflare';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

const template = readFileSync(new URL('src/app.html', import.meta.url), 'utf8');
/**
 * The script in app.html turns away a browser older than `build.target` in vite.config.ts. It is
 * inline and in ES5, so that it runs where nothing else parses, and it asks for the newest feature
 * that the arcade needs of Safari, of Firefox and of Chrome. Its `<plaintext hidden>` swallows the
 * rest of the page, so the app never starts. A comment there would be sent with every page.
 */
const [, browserCheck] = /<script>(.*?)<\/script>/s.exec(template);
// A browser hashes it with Unix line ends, whatever the checkout has.
const checkHash = createHash('sha256').update(browserCheck.replaceAll('\r', '')).digest('base64');

/** @type {import('@sveltejs/kit').Config} */
export default {
  // SvelteKit's generated code is not ours to mend.
  compilerOptions: {
    runes: true,
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit'),
  },
  kit: {
    // The adapter overwrites whatever `main` names, so it gets a config of its own.
    // Its `emulate` would leave a workerd process behind after every build.
    adapter: { ...adapter({ config: 'wrangler.site.toml' }), emulate: undefined },
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': ['self', `sha256-${checkHash}`],
        'style-src': ['self'],
        // Svelte writes each game's palette into a style attribute. Style elements stay forbidden.
        'style-src-attr': ['unsafe-inline'],
        'base-uri': ['none'],
        'object-src': ['none'],
        'form-action': ['self'],
        'frame-ancestors': ['none'],
      },
    },
    // It is registered once the page is idle, so that it does not slow a first visit.
    serviceWorker: { register: false },
    paths: { relative: false },
  },
};
