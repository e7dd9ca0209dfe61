import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig, type Plugin } from 'vite';
import { languages } from './scripts/languages/plugin.ts';

const FRAMEWORK = /node_modules\/(svelte|@sveltejs\/kit|devalue|clsx|esm-env)\//;
/** Svelte's code for forms, which few games' pages have. */
const FORM_BINDINGS = /\/bindings\/(input|select)\.js/;
/** SvelteKit's checks of a route's exports, which are made only in development. */
const EXPORT_CHECKS = /@sveltejs\/kit\/src\/utils\/exports\.js/;
const ROUTER = /@sveltejs\/kit\/src\/runtime\/client\/client\.js/;
/** What a game's page starts from. Whatever these import statically goes into the shell with them. */
const PLAY_PAGE =
  /src\/lib\/(engine|kit)\/|routes\/(game-pages|\+layout|\+error|play)|generated\/root/;
/** The parts of the engine and the kit that the heaviest game does without. */
const SOME_PAGES =
  /lib\/(engine\/(look-alikes|mistakes|options|scrutiny|verify)|kit\/(LetterKeys|key-rows|ButtonPad|repeat|review|medals|club))/;

/**
 * Puts all that every game needs into one script and one style sheet. Left as thirty small files,
 * it compresses a tenth worse and takes more round trips.
 */
function oneShell(): Plugin {
  const isShell = (id: string): boolean =>
    FRAMEWORK.test(id) || (PLAY_PAGE.test(id) && !SOME_PAGES.test(id));
  return {
    name: 'one-shell',
    applyToEnvironment: ({ name }) => name === 'client',
    // A group that leaves out what it imports needs this. The shell then becomes `entry/start`.
    options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
    outputOptions: (options) => ({
      ...options,
      codeSplitting: {
        groups: [
          { name: 'forms', test: FORM_BINDINGS, includeDependenciesRecursively: false },
          { name: 'shell', test: isShell },
        ],
      },
    }),
  };
}

/** Only a host who edits or opens a list of words needs these, and they are most of the site's bytes. */
const LIST_READERS = /node_modules\/(jschardet|read-excel-file|papaparse|entities)\//;

/** Names the scripts that the service worker leaves out of its cache. */
const nameOnDemand: Plugin = {
  name: 'name-on-demand',
  applyToEnvironment: ({ name }) => name === 'client',
  outputOptions: (options) => ({
    ...options,
    chunkFileNames: ({ moduleIds }) =>
      moduleIds.some((id) => LIST_READERS.test(id))
        ? String(options.chunkFileNames).replace('/chunks/', '/chunks/on-demand.')
        : String(options.chunkFileNames),
  }),
};

/** Lets the bundler see which parts of Svelte and SvelteKit a game's page never uses. */
const dropUnused: Plugin = {
  name: 'drop-unused',
  applyToEnvironment: ({ name }) => name === 'client',
  transform: {
    filter: { id: [FORM_BINDINGS, EXPORT_CHECKS, ROUTER] },
    handler(code, id) {
      if (!ROUTER.test(id)) return { code, moduleSideEffects: false };
      // Destructuring the whole module keeps all that it exports.
      const whole = 'const { onMount, tick } = svelte;';
      return code.replace(whole, "import { onMount, tick } from 'svelte';");
    },
  },
  // After Terser, the bundler's own minifier finds another 2 KB of branches that are never taken.
  outputOptions: (options) => ({ ...options, minify: true }),
};

/** Has Chrome compile each script while it downloads, and not on the main thread at first use. */
const compileEarly: Plugin = {
  name: 'compile-early',
  applyToEnvironment: ({ name }) => name === 'client',
  generateBundle: {
    // The hint counts only as the first line, and Vite puts a line of its own above any banner.
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && (!file.isEntry || file.fileName.includes('/entry/start.')))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

export default defineConfig({
  plugins: [sveltekit(), oneShell(), nameOnDemand, dropUnused, compileEarly, languages()],
  // Left to Node, a font's licence would be imported as a script.
  ssr: { noExternal: [/^@fontsource\//] },
  build: {
    // The oldest browsers that work, for scripts and styles alike. src/app.html turns away the rest.
    target: ['chrome111', 'edge111', 'firefox125', 'safari16.4', 'ios16.4'],
    // An inlined font would be a third larger, and would hold up the style sheet.
    assetsInlineLimit: 0,
    // In KB. jschardet is this large, and is fetched only when a host opens a file.
    chunkSizeWarningLimit: 1200,
    modulePreload: {
      polyfill: false,
      // Every game downloads the router, which would otherwise list each script of each other page.
      resolveDependencies: (_, scripts, { hostId }) =>
        hostId.includes('/entry/app') ? [] : scripts,
    },
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  // Terser's output is smaller than the default's, but it is slow, so the server's goes without.
  environments: {
    client: { build: { minify: 'terser', terserOptions: { compress: { passes: 2 } } } },
  },
  // Durable Objects do not run under `vite dev`, so the API comes from `npm start`.
  server: { proxy: { '/api': 'http://127.0.0.1:8787' } },
});
