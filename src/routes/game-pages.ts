import { error } from '@sveltejs/kit';
import { catalog, findGame, type CatalogEntry } from '$lib/games/catalog';

/** What the pages under a `[game]` parameter share: one is prerendered for each game. */
export const entries = (): { game: string }[] => catalog.map(({ about }) => ({ game: about.id }));

export function load({ params }: { params: { game: string } }): CatalogEntry {
  return findGame(params.game) ?? error(404);
}
