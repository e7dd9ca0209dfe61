import { expect, test, vi } from 'vitest';
import { loadRules } from '$lib/client/play/open-run';
import { rulesForVersion } from '$lib/engine/rules';
import { catalog } from '$lib/games/catalog';
import { findRules } from '$lib/games/rulebook';

test('each version is played by the oldest code that reaches it, fetched only if need be', async () => {
  const [second, third, fifth] = [2, 3, 5].map((version) => ({ version }));
  const game = { rules: fifth, loadOldRules: vi.fn(async () => [second, third]) };
  expect(await loadRules(game, 5)).toBe(fifth);
  expect(game.loadOldRules).not.toHaveBeenCalled();
  const older = await Promise.all([1, 2, 3, 4].map((version) => loadRules(game, version)));
  expect(older).toEqual([second, second, third, fifth]);
});

test.for(catalog)('the page and the referee play $about.id by the same code', async (entry) => {
  const { game } = await entry.load();
  for (let version = 1; version <= game.rules.version; version++) {
    expect(await loadRules(game, version)).toBe(
      rulesForVersion(findRules(entry.about.id), version),
    );
  }
});
