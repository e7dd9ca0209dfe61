// The way out of a hold that needs no operator: a later run by the same player vouches for it.
import { THREE_QUARTERS, type Vouching } from '../../src/lib/engine/vouching';
import { findRules } from '../../src/lib/games/rulebook';
import type { RunMode, Verdict } from '../../src/lib/protocol/schemas';
import { placeVouchedFor } from './bests';
import type { GameSeason } from './board-keys';
import { copyDailiesVouchedFor } from './club-scores';
import type { RunIdentity } from './runs';

/** The contests that hold bots. In any other, a run that is not held has passed no test. */
const JUDGED_MODES: RunMode[] = ['ranked', 'daily'];

/** A voucher with a `hold` was approved or let through itself, and would let scores climb in steps. */
const LET_THROUGH = `
  UPDATE runs AS held SET status = 'ranked', vouched_by = voucher.id FROM runs AS voucher
  WHERE held.status = 'held' AND voucher.finished_at > held.finished_at
    AND voucher.player = held.player AND voucher.game = held.game AND voucher.season = held.season
    AND voucher.status = 'ranked' AND voucher.hold IS NULL AND voucher.unbroken
    AND voucher.mode IN (${JUDGED_MODES.map((mode) => `'${mode}'`).join()})`;

/** SQL on a row of `runs`: how many runs rank because of it, or null for none. */
export const LET_THROUGH_COUNT = `(
  SELECT nullif(count(*), 0) FROM runs AS vouched
  WHERE vouched.vouched_by = runs.id AND vouched.status = 'ranked')`;

const vouchingIn = (game: string): Vouching => findRules(game)?.vouching ?? THREE_QUARTERS;

/** The score that would let a held run through. No run can once its season is over. */
export function neededScoreOf(
  { game, season }: GameSeason,
  { status, score }: Pick<Verdict, 'status' | 'score'>,
): number | undefined {
  if (status !== 'held' || season !== findRules(game)?.about.season) return undefined;
  return vouchingIn(game).needed(score);
}

/**
 * Lets through the held runs that a run vouches for. An outage can bring a held run to D1 after its
 * voucher, so a held run looks for one too. These go after the run's insert and before its placing,
 * and are safe to repeat.
 */
export function letThrough(
  db: D1Database,
  { id, game, contest }: RunIdentity,
  { status, score, unbroken }: Verdict,
): D1PreparedStatement[] {
  const { needed, reach } = vouchingIn(game);
  if (status === 'held') {
    const sql = `${LET_THROUGH} AND held.id = ? AND voucher.score >= ?`;
    return [db.prepare(sql).bind(id, needed(score))];
  }
  if (status !== 'ranked' || !unbroken || !JUDGED_MODES.includes(contest.mode)) return [];
  return [
    db.prepare(`${LET_THROUGH} AND voucher.id = ? AND held.score <= ?`).bind(id, reach(score)),
    placeVouchedFor(db, id),
    copyDailiesVouchedFor(db, id),
  ];
}
