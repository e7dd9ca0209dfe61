import { cruise } from 'dependency-cruiser';
import { ESLint } from 'eslint';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import circles from '../../.dependency-cruiser.js';

const eslint = new ESLint();
const RULES = 'src/lib/games/example/rules.ts';

async function restrictions(filePath, code) {
  const [{ messages, fatalErrorCount }] = await eslint.lintText(code, { filePath });
  expect(fatalErrorCount).toBe(0);
  return messages.filter(({ ruleId }) => ruleId?.includes('no-restricted'));
}

test.each([
  'Math.random()',
  'Math.sin(1)',
  'Math["pow"](2, 3)',
  '2 ** 3',
  'Date.now()',
  'performance.now()',
  'window.innerWidth',
  '(1).toLocaleString()',
])('pure code may not use %s, though drawing may', async (expression) => {
  const code = `export const value = ${expression};`;
  for (const file of [RULES, 'src/lib/games/example/rules/part.ts', 'src/lib/engine/part.ts']) {
    expect(await restrictions(file, code)).toHaveLength(1);
  }
  expect(await restrictions('src/lib/games/example/draw.ts', code)).toEqual([]);
});

test('rules may use the exact parts of Math', async () => {
  expect(await restrictions(RULES, 'export const n = Math.floor(Math.sqrt(2));')).toEqual([]);
});

test.each([
  [RULES, './draw', '../../engine/random'],
  ['src/lib/engine/part.ts', '../kit/game', './log'],
  ['src/lib/kit/part.ts', '../games/catalog', '../engine/log'],
  ['src/lib/games/example/draw.ts', '../../client/loop', '../../kit/shapes'],
  ['src/lib/client/part.ts', '../ui/game/Hud.svelte', '../games/catalog'],
  ['src/routes/part.ts', '../../worker/index', '$lib/ui/game/Hud.svelte'],
  ['worker/part.ts', '../src/lib/games/example/draw', '../src/lib/games/example/rules'],
  ['src/lib/games/example/index.ts', './dealer.server', './rules'],
  ['src/lib/games/example/rules/part.ts', './words.server', './words'],
  ['src/lib/games/catalog.ts', './example/dealer.server', './example/about'],
  ['src/lib/client/part.ts', '../games/rulebook', '../games/catalog'],
  ['src/lib/ui/part.ts', '../games/example/dealer.server.ts', '../games/catalog'],
  ['src/routes/part.ts', '$lib/games/example/dealer.server', '$lib/games/catalog'],
  ['src/lib/games/example/dealer.server.ts', '../../client/loop', './words.server'],
  ['src/lib/games/rulebook.ts', '../client/loop', './example/dealer.server'],
  ['worker/part.ts', '../src/lib/games/catalog', '../src/lib/games/rulebook'],
])('%s may not import %s, but may import %s', async (file, barred, allowed) => {
  expect(await restrictions(file, `export { part } from '${barred}';`)).toHaveLength(1);
  expect(await restrictions(file, `export { part } from '${allowed}';`)).toEqual([]);
});

async function gameNames(filePath, code) {
  const [{ messages, fatalErrorCount }] = await eslint.lintText(code, { filePath });
  expect(fatalErrorCount).toBe(0);
  return messages.filter(({ ruleId }) => ruleId === 'arcade/no-game-names');
}

test.each([
  ['worker/part.ts', "export const id = 'hangman';"],
  ['worker/store/part.ts', '// Such as `maze/all`.'],
  ['cli/part.ts', 'export const playColorstack = 1;'],
  ['scripts/part.ts', 'export const CHAR_INVADERS_ID = 1;'],
  ['src/lib/kit/part.ts', "export * from '../games/dungeon/about';"],
  ['src/lib/ui/Example.svelte', '<p>Kids vs IceCream</p>'],
])('%s may not name a game, as in %s', async (file, code) => {
  expect(await gameNames(file, code)).toHaveLength(1);
});

test("a game's folder and the two registries may name it, and any file a longer word", async () => {
  for (const file of ['maze/draw.ts', 'rulebook.ts', 'catalog.ts']) {
    expect(await gameNames(`src/lib/games/${file}`, '// Maze')).toEqual([]);
  }
  expect(await gameNames('worker/part.ts', '// It may amaze you.')).toEqual([]);
});

test('an import circle is an error, even one of types', async () => {
  const baseDir = mkdtempSync(join(tmpdir(), 'circle-'));
  onTestFinished(() => rmSync(baseDir, { recursive: true }));
  writeFileSync(join(baseDir, 'a.ts'), "import { b } from './b'; export type A = typeof b;");
  writeFileSync(join(baseDir, 'b.ts'), "import type { A } from './a'; export let b: A[];");
  const { output } = await cruise(['.'], {
    ...circles.options,
    baseDir,
    ruleSet: circles,
    validate: true,
  });
  expect(output.summary.violations).toMatchObject([{ type: 'cycle', rule: { severity: 'error' } }]);
});

test('a name or a key must be kept from translators', async () => {
  const file = 'src/lib/ui/Example.svelte';
  expect(await restrictions(file, '<p><bdi>Bo</bdi><kbd>A</kbd></p>')).toHaveLength(2);
  expect(await restrictions(file, '<p><bdi translate="no">Bo</bdi></p>')).toEqual([]);
});
