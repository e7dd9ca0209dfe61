// The routes of a finished run, which anybody may call.
import * as routes from '../../src/lib/protocol/public-routes';
import type { RunSummary } from '../../src/lib/protocol/schemas';
import { sealedUntil } from '../contests';
import { reportRun } from '../store/reports';
import { readPublicRun, readRunWithReplay, requirePublic, type StoredRun } from '../store/runs';
import { router } from './router';

function summaryOf(run: StoredRun): RunSummary {
  const { id, game, contest, name, displayName, score, status, reason, finishedAt } = run;
  const opensAt = sealedUntil(run);
  return { id, game, ...contest, name, displayName, score, status, reason, finishedAt, opensAt };
}

export const runs = router();

runs.openapi(routes.getRun, async (c) => {
  const run = requirePublic(await readRunWithReplay(c.env.DB, c.req.valid('param').id));
  const summary = summaryOf(run);
  return c.json({ ...summary, replay: summary.opensAt ? null : run.replay }, 200);
});

runs.openapi(routes.getSummary, async (c) => {
  return c.json(summaryOf(await readPublicRun(c.env.DB, c.req.valid('param').id)), 200);
});

runs.openapi(routes.reportRun, async (c) => {
  const { id } = await readPublicRun(c.env.DB, c.req.valid('param').id);
  await reportRun(c.env.DB, id, c.req.valid('query').reason, Date.now());
  return c.json({ ok: true } as const, 200);
});
