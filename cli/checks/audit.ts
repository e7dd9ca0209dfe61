import { Board, Hall } from '../../src/lib/protocol/board-schemas';
import { FinishedRun, Period } from '../../src/lib/protocol/schemas';
import { readApi } from '../site';
import { checkRun, failure, type CheckResult, type OnProgress } from './replay';

/** One row of one board. */
interface BoardRow {
  game: string;
  period: Period;
  name: string;
  score: number;
}

export type AuditedRun = Omit<BoardRow, 'period'> & { url: string; boards: Period[] } & CheckResult;

/** By run id, since one run can be on several boards. */
async function readBoardRows(site: URL): Promise<Map<string, BoardRow[]>> {
  const rowsByRun = new Map<string, BoardRow[]>();
  for (const { game, daily } of (await readApi(site, 'hall', Hall)).games) {
    for (const period of Period.options.filter((each) => daily || each !== 'daily')) {
      const path = `boards/${encodeURIComponent(game)}?period=${period}`;
      for (const { run, name, score } of (await readApi(site, path, Board)).entries) {
        rowsByRun.set(run, [...(rowsByRun.get(run) ?? []), { game, period, name, score }]);
      }
    }
  }
  return rowsByRun;
}

/** Replays every run on the site's boards, and compares its score with the board's. */
export async function auditSite(site: URL, onProgress: OnProgress): Promise<AuditedRun[]> {
  const rowsByRun = await readBoardRows(site);
  const audited: AuditedRun[] = [];
  for (const [run, rows] of rowsByRun) {
    onProgress(audited.length, rowsByRun.size);
    const id = encodeURIComponent(run);
    const result = await readApi(site, `runs/${id}`, FinishedRun)
      .then((finished) => checkRun(finished, rows))
      .catch(failure);
    const { game, name, score } = rows[0]!;
    const boards = rows.map(({ period }) => period);
    audited.push({ url: `${site.origin}/r/${id}`, game, name, score, boards, ...result });
  }
  return audited;
}
