import { findGame } from '../../games/catalog';
import type { About } from '../../kit/about';
import type { ClubExtras } from '../../kit/club';
import type { Game } from '../../kit/game';

const extras = import.meta.glob<ClubExtras>('../../games/*/club.ts', { import: 'club' });

export interface ClubGame extends ClubExtras {
  about: About;
  game: Game;
}

/** A game, with what it adds to clubs. Rejects if it cannot be downloaded. */
export async function loadClubGame(id: string): Promise<ClubGame> {
  const { about, load } = findGame(id)!;
  const [{ game }, own] = await Promise.all([load(), extras[`../../games/${id}/club.ts`]?.()]);
  return { about, game, ...own };
}
