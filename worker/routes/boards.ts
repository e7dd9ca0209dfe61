import { rulebook } from '../../src/lib/games/rulebook';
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
  const { period = 'all', day } = c.req.valid('query');
  const key = periodBoard({ game, season }, period, day ? Date.parse(day) : Date.now());
  return c.json(await readBoard(c.env.DB, key, await optionalPlayerId(c.req)), 200);
});

boards.openapi(routes.getChallengers, async (c) => {
  const { id } = await readPublicRun(c.env.DB, c.req.valid('param').id);
  return c.json(await readBoard(c.env.DB, challengeBoard(id), await optionalPlayerId(c.req)), 200);
});

boards.openapi(routes.getHall, async (c) => {
  const abouts = rulebook.map(({ about }) => about);
  return c.json(await readHall(c.env.DB, abouts, Date.now(), await optionalPlayerId(c.req)), 200);
});
