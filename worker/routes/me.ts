import { rulebook } from '../../src/lib/games/rulebook';
import { cleanName, UNNAMED } from '../../src/lib/protocol/names';
import * as routes from '../../src/lib/protocol/public-routes';
import { requirePlayerId } from '../middleware/auth';
import { isOffensive } from '../offensive';
import { erasePlayer, readPlayer, saveName } from '../store/players';
import { router } from './router';

export const me = router();

me.openapi(routes.getMe, async (c) => {
  const games = rulebook.map(({ about }) => about);
  return c.json(await readPlayer(c.env.DB, await requirePlayerId(c.req), games), 200);
});

me.openapi(routes.renameMe, async (c) => {
  const playerId = await requirePlayerId(c.req);
  const wanted = cleanName(c.req.valid('json').name);
  const name = await saveName(c.env.DB, playerId, isOffensive(wanted) ? UNNAMED : wanted);
  return c.json({ name }, 200);
});

me.openapi(routes.eraseMe, async (c) => {
  await erasePlayer(c.env.DB, await requirePlayerId(c.req), Date.now());
  return c.json({ ok: true } as const, 200);
});
