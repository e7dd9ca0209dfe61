import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const SOURCE = ['{src,worker,cli,scripts,bench}/**/*.{ts,svelte}'];

/** Code that must give the same result on every engine: the engine and each game's rules. */
const PURE = ['src/lib/engine/**', 'src/lib/games/*/rules.ts', 'src/lib/games/*/rules/**'];

/** The only parts of `Math` whose results the language defines exactly. */
const EXACT_MATH = 'abs|ceil|floor|imul|max|min|round|sign|sqrt|trunc';

const folders = (...names) => `(^|/)(${names.join('|')})(/|$)`;

const noWorker = {
  regex: folders('worker', 'cli'),
  allowTypeImports: true,
  message: 'The site imports nothing but types from the server.',
};
const notAbove = (...layers) => ({
  regex: folders(...layers),
  message: 'Imports run one way: routes → ui → client → games → kit → engine.',
});
const noPresentation = {
  regex: `${folders('lib/ui', 'lib/client', 'src/routes')}|\\.svelte$|/games/catalog$|/kit/(?!about$)|/games/[^/]+(?<!/rulebook)$|/games/[^/]+/(?!rules(/|$)|about$)`,
  message: "The server imports the engine, the protocol and games' rules, never their drawing.",
};
const onlyFrom = (regex) => ({
  regex: `^(?!${regex})`,
  message: 'Pure code imports only the engine and its own rules.',
});
const imports = (files, ...patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  { ignores: ['.svelte-kit', '.wrangler', '.data', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      // The site is always served from the root, so its links need no base path.
      'svelte/no-navigation-without-resolve': 'off',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['**/*.svelte'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'SvelteElement[name.name=/^(bdi|kbd|code)$/] > SvelteStartTag:not(:has(SvelteAttribute[key.name="translate"]))',
          message:
            'Add translate="no", or a browser\'s translator rewrites this name, key or code.',
        },
      ],
    },
  },
  {
    // typescript-eslint leaves these to the type checker, which does not read the tests.
    files: ['tests/**'],
    rules: { 'no-dupe-keys': 'error', 'no-unreachable': 'error' },
  },
  {
    files: SOURCE,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
    },
  },

  imports(['src/**'], noWorker),
  imports(['src/lib/ui/**'], noWorker, notAbove('routes')),
  imports(['src/lib/client/**'], noWorker, notAbove('routes', 'ui')),
  imports(['src/lib/games/**'], noWorker, notAbove('routes', 'ui', 'client', 'protocol')),
  imports(['src/lib/{kit,protocol}/**'], noWorker, notAbove('routes', 'ui', 'client', 'games')),
  imports(['{worker,cli}/**'], noPresentation),
  imports(['src/lib/engine/**'], onlyFrom('\\./')),
  imports(['src/lib/games/*/rules.ts'], onlyFrom('\\./rules/|\\.\\./\\.\\./engine/')),
  imports(['src/lib/games/*/rules/**'], onlyFrom('\\./|(\\.\\./){3}engine/')),

  {
    files: PURE,
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'Intl', 'globalThis', ...Object.keys({ ...globals.browser, ...globals.node })]
          .filter((name, index, names) => names.indexOf(name) === index)
          .filter((name) => !['atob', 'btoa'].includes(name))
          .map((name) => ({ name, message: 'Rules know nothing of the clock or the host.' })),
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: `Identifier[name="Math"]:not(MemberExpression[computed=false][property.name=/^(${EXACT_MATH})$/] > .object)`,
          message: 'This part of Math is random, or differs between engines in its last bits.',
        },
        {
          selector: '[operator="**"], [operator="**="]',
          message: 'Powers differ between engines in their last bits. Multiply.',
        },
        {
          selector: 'MemberExpression[property.name=/^(toLocale|localeCompare)/]',
          message: 'Rules do not depend on the locale.',
        },
      ],
    },
  },
);
