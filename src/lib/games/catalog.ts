import { hasWords } from '../engine/words';
import type { About } from '../kit/about';
import type { ClubExtras } from '../kit/club';
import type { Game } from '../kit/game';
import { about as charInvaders } from './char-invaders/about';
import { about as colorstack } from './colorstack/about';
import { about as dungeon } from './dungeon/about';
import { about as hangman } from './hangman/about';
import { about as kidsVsIcecream } from './kids-vs-icecream/about';
import { about as maze } from './maze/about';

export interface CatalogEntry {
  about: About;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each game has types of its own
  load(): Promise<{ game: Game<any, any, any, any, any> }>;
}

/** Every game's presentation, loaded on demand: the registry of the site, in the hall's order. */
export const catalog: readonly CatalogEntry[] = [
  { about: colorstack, load: () => import('./colorstack') },
  { about: charInvaders, load: () => import('./char-invaders') },
  { about: kidsVsIcecream, load: () => import('./kids-vs-icecream') },
  { about: hangman, load: () => import('./hangman') },
  { about: maze, load: () => import('./maze') },
  { about: dungeon, load: () => import('./dungeon') },
];

export function findGame(id: string): CatalogEntry | undefined {
  return catalog.find(({ about }) => about.id === id);
}

/** What a game adds to clubs, if its folder has a `club.ts`. */
export function loadClubExtras(id: string): Promise<ClubExtras> | undefined {
  return import.meta.glob<ClubExtras>('./*/club.ts', { import: 'club' })[`./${id}/club.ts`]?.();
}

/** The part of a game that plays a setup: its word mode, or the game itself. */
export async function loadModeFor(game: Game, setup: unknown): Promise<Game> {
  const words = hasWords(setup) ? (await loadClubExtras(game.rules.id))?.words : undefined;
  return words ? (await words.load()).game : game;
}
