// A club uses its words again and again, so a run that holds one never becomes public.
import { hasWords } from '../../src/lib/engine/words';
import { findRules } from '../../src/lib/games/rulebook';
import { rootOf } from '../store/challenges';
import type { StoredRun } from '../store/runs';
import { hasRow } from '../store/sql';

export const hasClubWord = ({ game, setup }: Pick<StoredRun, 'game' | 'setup'>): boolean =>
  hasWords(setup) || !!findRules(game)?.wordReporter?.hasClubWords?.(setup);

/** Whether this is a host of the run's club, or a member who has played its word. */
export async function knowsWord(
  db: D1Database,
  run: StoredRun,
  playerId?: string,
): Promise<boolean> {
  if (!playerId) return false;
  // An earlier release let such a run be challenged, and the challenge's root is in the round.
  const sql = `
    SELECT 1 FROM runs AS root JOIN rounds ON rounds.id = root.round
      JOIN members ON members.club = rounds.club AND members.player = ?2
    WHERE root.id = ?1 AND (members.host OR EXISTS (
      SELECT 1 FROM runs AS own
      WHERE own.round = root.round AND own.member = members.id AND own.setup = root.setup))`;
  return hasRow(db, sql, [rootOf(run), playerId]);
}
