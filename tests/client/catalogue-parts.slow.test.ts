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
  const strays = output.modules.flatMap(({ source, dependencies }) =>
    dependencies
      .filter(({ resolved }) => withMessages.has(resolved))
      .filter(({ resolved, dynamic }) => {
        const isGameLoad = dynamic && partOf(resolved).startsWith(partOfGame(''));
        return !isGameLoad && !['common', partOf(source)].includes(partOf(resolved));
      })
      .map(({ resolved }) => `${source} imports ${resolved}`),
  );
  const ofOtherPages = output.modules
    .map(({ source }) => source)
    .filter((source) => withMessages.has(source) && partOf(source) === 'pages');
  expect([...strays, ...ofOtherPages]).toEqual([]);
});
