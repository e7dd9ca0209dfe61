// Reports are marks on a run's own row, so they add no rows and say nothing of who made them.
import { ReportReason } from '../../src/lib/protocol/schemas';
import { execute } from './sql';

/** These are stored, in `runs.report_reasons`. */
const BITS: Record<ReportReason, number> = { name: 1, cheating: 2, other: 4 };

export const reasonsIn = (bits: number): ReportReason[] =>
  ReportReason.options.filter((reason) => bits & BITS[reason]);

/** A report that adds nothing to the earlier ones writes nothing. */
export async function reportRun(
  db: D1Database,
  id: string,
  reason: ReportReason | undefined,
  now: number,
): Promise<void> {
  const sql = `
    UPDATE runs
    SET reported_at = coalesce(reported_at, ?1),
      report_reasons = iif(reported_at IS NULL, 0, report_reasons) | ?2
    WHERE id = ?3 AND status != 'hidden' AND (reported_at IS NULL OR report_reasons & ?2 != ?2)`;
  await execute(db, [db.prepare(sql).bind(now, reason ? BITS[reason] : 0, id)]);
}
