import { readFileSync } from 'node:fs';
import { cruise } from 'dependency-cruiser';
import { expect, test } from 'vitest';
import { readCatalogue } from '../../scripts/catalogues';
import { partOf, partOfGame } from '../../src/locales/parts.js';

test("a game's page imports no message from a part that it does not download", async () => {
  const pages = ['src/routes/play', 'src/routes/+layout.svelte', 'src/routes/+error.svelte'];
  const { output } = await cruise(
    pages,
    { doNotFollow: { path: 'node_modules' } },
    { alias: { $lib: `${process.cwd()}/src/lib` } },
  );
  const withMessages = new Set(readCatalogue('en').flatMap(({ references }) => references));
  expect(output.modules.map(({ source }) => source)).toContain('src/lib/games/maze/draw.ts');
  const modules = new Map(output.modules.map((module) => [module.source, module]));
  const partsIn = (paths) =>
    paths.filter((path) => withMessages.has(path)).map((path) => [path, partOf(path)]);

  /** What runs without waiting for the later words. */
  const atOnce = new Set([...modules.keys()].filter((path) => path.startsWith('src/routes/')));
  for (const path of atOnce) {
    const waits = path.startsWith('src/') && readFileSync(path, 'utf8').includes('withLaterWords(');
    for (const { resolved, dynamic } of modules.get(path)?.dependencies ?? [])
      if (
        modules.get(resolved)?.followable !== false &&
        !(dynamic && waits && partOf(resolved) === 'later')
      )
        atOnce.add(resolved);
  }
  expect(partsIn([...atOnce]).filter(([, part]) => part === 'later')).toEqual([]);
  expect(partsIn([...modules.keys()]).filter(([, part]) => part === 'pages')).toEqual([]);

  const intoAnotherGame = output.modules.flatMap(({ source, dependencies }) =>
    partsIn(dependencies.filter(({ dynamic }) => !dynamic).map(({ resolved }) => resolved))
      .filter(([, part]) => part.startsWith(partOfGame('')) && part !== partOf(source))
      .map(([path]) => `${source} imports ${path}`),
  );
  expect(intoAnotherGame).toEqual([]);
});
