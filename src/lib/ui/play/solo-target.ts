import type { SoloController } from '../../client/play/solo-controller.svelte';
import { isWholeGame, practiceBest } from '../../client/player/bests.svelte';
import { scoreText, withCommas, type About } from '../../kit/about';
import { shownName } from '../../languages/made-up-names';
import type { BoardEntry } from '../../protocol/board-schemas';
import { statsOf, type HudStat } from '../game/stats';

/** What a solo run is measured against: a practice best, a rival, the player's best or the record. */
export function soloTarget(
  about: About,
  { session, run, upload, best }: SoloController,
  record: BoardEntry | undefined,
): HudStat | undefined {
  const { game, rival, presenter } = session;
  const text = (score?: number): string => (score === undefined ? '-' : scoreText(about, score));
  if (run && upload?.state === 'practice') {
    // A part of a game, or one with options, has no best to beat.
    if (!isWholeGame(run)) return undefined;
    return { label: 'Practice best', value: text(practiceBest(run.playerKey, run.game)) };
  }
  if (rival && presenter.rival) {
    // In a race the rival's clock reads the same as the player's, so the time to beat is shown.
    const stat =
      game.rules.clock === 'running'
        ? { value: text(rival.run.replay.score) }
        : statsOf(about, game, presenter.rival)[0]!;
    return { ...stat, label: 'Rival', name: rival.name };
  }
  if (best.lead === undefined) {
    return { label: 'Record', name: record && shownName(record), value: text(record?.score) };
  }
  const sign = best.lead > 0 ? '+' : best.lead < 0 ? '-' : '';
  return { label: 'Vs my best', value: sign + withCommas(Math.abs(best.lead)) };
}
