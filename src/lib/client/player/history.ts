import type { OwnRun } from '../../protocol/board-schemas';
import { MAX_HISTORY_PAGE } from '../../protocol/limits';
import { PAGE_TIMEOUT_MS, route, send } from '../server/api';

/** Every run of a player's, newest first. */
export async function readWholeHistory(key: string): Promise<OwnRun[]> {
  const runs: OwnRun[] = [];
  let after: string | undefined;
  do {
    const request = route('GET /me/runs', { key, query: { after, limit: MAX_HISTORY_PAGE } });
    const page = await send(request, PAGE_TIMEOUT_MS);
    runs.push(...page.runs);
    after = page.next;
  } while (after);
  return runs;
}
