import { rulebook } from '../../src/lib/games/rulebook';
import { dayOf } from '../../src/lib/protocol/calendar';
import * as routes from '../../src/lib/protocol/public-routes';
import { requireGame } from '../games';
import { optionalPlayerId } from '../middleware/auth';
import { challengeBoard, periodBoard } from '../store/board-keys';
import { readBoard, readHall } from '../store/boards';
import { readPublicRun } from '../store/runs';
import { router } from './router';

export const boards = router();

boards.openapi(routes.getBoard, async (c) => {
  const { id: game, season } = requireGame(c.req.valid('param').game).about;
  const key = periodBoard({ game, season }, c.req.valid('query').period ?? 'all', Date.now());
  return c.json(await readBoard(c.env.DB, key, await optionalPlayerId(c.req)), 200);
});

boards.openapi(routes.getChallengers, async (c) => {
  const { id } = await readPublicRun(c.env.DB, c.req.valid('param').id);
  return c.json(await readBoard(c.env.DB, challengeBoard(id), await optionalPlayerId(c.req)), 200);
});

boards.openapi(routes.getHall, async (c) => {
  const now = Date.now();
  const abouts = rulebook.map(({ about }) => about);
  const games = await readHall(c.env.DB, abouts, now, await optionalPlayerId(c.req));
  return c.json({ day: dayOf(now), games }, 200);
});
