// The routes of a run that is being played. Each passes the request on to the run's referee.
import * as routes from '../../src/lib/protocol/public-routes';
import { unavailable } from '../api-error';
import { requireUpgrade, wrongTicket } from '../clubs/tickets';
import { contestOf, enterContest, publicFieldsOf } from '../contests';
import { requireGame } from '../games';
import { requirePlayerId } from '../middleware/auth';
import { callReferee } from '../referee/call';
import { withUrl } from '../referee/replies';
import { refuseAs, router } from './router';

export const play = router();

play.openapi(routes.startRun, async (c) => {
  const playerId = await requirePlayerId(c.req);
  const request = c.req.valid('json');
  const run = await enterContest(c.env.DB, requireGame(request.game), playerId, request);
  const started = await callReferee(c.env, run.id, (referee) => referee.open(run));
  const contest = contestOf(run);
  // A round's page also shows who has begun.
  if (contest.club) await contest.announce?.(c.env, playerId);
  return c.json({ ...started, ...publicFieldsOf(run.contest), repeat: contest.isRepeat }, 201);
});

play.openapi(
  routes.sendInputs,
  async (c) => {
    const playerId = await requirePlayerId(c.req);
    const { id } = c.req.valid('param');
    const { tick, verdict } = await callReferee(c.env, id, (referee) =>
      referee.submit(id, playerId, c.req.valid('json')),
    );
    return c.json({ tick, result: withUrl(verdict, id, c.req.url) }, 200);
  },
  refuseAs('invalid_input'),
);

play.openapi(routes.resumeRun, async (c) => {
  const playerId = await requirePlayerId(c.req);
  const [{ id }, { tick }] = [c.req.valid('param'), c.req.valid('json')];
  return c.json(await callReferee(c.env, id, (referee) => referee.resume(id, playerId, tick)), 200);
});

play.openapi(
  routes.sendMove,
  async (c) => {
    const playerId = await requirePlayerId(c.req);
    const { id } = c.req.valid('param');
    const { verdict, ...playerView } = await callReferee(c.env, id, (referee) =>
      referee.move(id, playerId, c.req.valid('json')),
    );
    return c.json({ ...playerView, result: withUrl(verdict, id, c.req.url) }, 200);
  },
  refuseAs('invalid_input'),
);

// OpenAPI cannot describe a socket.
play.get('/runs/:id/live', async (c) => {
  requireUpgrade(c.req);
  const reply = await c.env.REFEREE.getByName(c.req.param('id'))
    .fetch(new Request(c.req.url, { headers: { Upgrade: 'websocket' } }))
    .catch((cause: unknown) => {
      throw unavailable('referee', cause);
    });
  if (!reply.webSocket) throw wrongTicket();
  return reply;
});

play.openapi(routes.getOpenRun, async (c) => {
  const playerId = await requirePlayerId(c.req);
  const { id } = c.req.valid('param');
  return c.json(await callReferee(c.env, id, (referee) => referee.state(id, playerId)), 200);
});
