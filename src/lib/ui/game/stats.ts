import type { Snapshot } from '../../client/play/presenter.svelte';
import { scoreText, type About } from '../../kit/about';
import type { Game, Stat } from '../../kit/game';

export interface HudStat extends Stat {
  /** Whose it is. */
  name?: string;
}

/** The score and the game's other stats, as the HUD shows them live or in a replay. */
export function statsOf(about: About, game: Game, { view, score }: Snapshot): HudStat[] {
  const headline = game.headline?.(view) ?? {
    label: 'Score',
    value: scoreText(about, score),
    announced: true,
  };
  return [headline, ...game.stats(view)];
}
