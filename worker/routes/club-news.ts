// The two ways in which a club's page keeps up: a socket, or else polls.
import { cleanCode } from '../../src/lib/protocol/club-code';
import * as routes from '../../src/lib/protocol/club-routes';
import { unavailable } from '../api-error';
import { clubAs } from '../clubs/access';
import { clubObject } from '../clubs/announce';
import { readTicket, requireUpgrade, signTicket, wrongTicket } from '../clubs/tickets';
import { readVisit } from '../store/clubs';
import { router } from './router';

export const clubNews = router();

clubNews.openapi(routes.getTicket, async (c) => {
  const { club, you, playerId } = await clubAs(c, c.req.valid('param').code, 'member');
  return c.json({ ticket: await signTicket(club.id, { member: you.id, player: playerId }) }, 200);
});

// OpenAPI cannot describe a socket.
clubNews.get('/clubs/:code/live', async (c) => {
  const club = (await readVisit(c.env.DB, 'anyCode', cleanCode(c.req.param('code'))))?.club.id;
  const seat = club && (await readTicket(c.env.DB, club, c.req.query('ticket') ?? ''));
  // A wrong code gets the same answer as a wrong ticket, so this tells a guesser nothing.
  if (!club || !seat) throw wrongTicket();
  requireUpgrade(c.req);
  const url = `https://club/?${new URLSearchParams({ club, ...seat })}`;
  return clubObject(c.env, club)
    .fetch(new Request(url, { headers: { Upgrade: 'websocket' } }))
    .catch((cause: unknown) => {
      throw unavailable('club', cause);
    });
});

clubNews.openapi(routes.pollClub, async (c) => {
  const { club, you, playerId } = await clubAs(c, c.req.valid('param').code, 'member');
  const news = await clubObject(c.env, club.id)
    .poll(club.id, { member: you.id, player: playerId }, c.req.valid('json'))
    .catch((cause: unknown) => {
      throw unavailable('club', cause);
    });
  return c.json(news, 200);
});
