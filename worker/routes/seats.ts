// The routes of the cards that take seats. A card is used through `joinClub`, as any seat code is.
import type { HonoRequest } from 'hono';
import { cleanCode, seatPath } from '../../src/lib/protocol/club-code';
import * as routes from '../../src/lib/protocol/club-routes';
import type { SeatCard } from '../../src/lib/protocol/club-schemas';
import { readClassList } from '../../src/lib/word-lists/class-list';
import { ApiError } from '../api-error';
import { clubAs, refuseGuess, refuseIfShutOut, visitClub } from '../clubs/access';
import { announce } from '../clubs/announce';
import { codeFor } from '../clubs/codes';
import { invitationUrl } from '../invitation-url';
import { requirePlayerId } from '../middleware/auth';
import { readVisit, type StoredClub } from '../store/clubs';
import { REFUSALS } from '../store/guards';
import {
  emptySeat,
  findSeatByCode,
  issueCards,
  readCards,
  replaceCard,
  type StoredCard,
} from '../store/seat-cards';
import { DONE, router } from './router';

/** Its link has the code that members are told, so that a card lets nobody new in after a change. */
function shown(request: HonoRequest, club: StoredClub, { id, name, card }: StoredCard): SeatCard {
  const url = invitationUrl(request, seatPath(codeFor(club, false).code, card));
  return { id, name, seat: card, url };
}

export const seats = router();

seats.openapi(routes.issueCards, async (c) => {
  const { club, db } = await clubAs(c, c.req.valid('param').code, 'host');
  const names = readClassList(c.req.valid('json').text);
  if (names.length === 0) throw new ApiError('invalid_request', 'text: has no names');
  const { cards, hosts } = await issueCards(db, club.id, names);
  await announce(c.env, club.id);
  return c.json({ seats: cards.map((card) => shown(c.req, club, card)), hosts }, 200);
});

seats.openapi(routes.getCards, async (c) => {
  const { club } = await clubAs(c, c.req.valid('param').code, 'host');
  const cards = await readCards(c.env.DB, club.id);
  return c.json({ seats: cards.map((card) => shown(c.req, club, card)) }, 200);
});

seats.openapi(routes.replaceCard, async (c) => {
  const { code, id } = c.req.valid('param');
  const { club, db } = await clubAs(c, code, 'host');
  const card = await replaceCard(db, club.id, id);
  await announce(c.env, club.id, { urgent: true });
  return c.json(shown(c.req, club, card), 200);
});

seats.openapi(routes.leaveSeat, async (c) => {
  const { club, db, playerId } = await clubAs(c, c.req.valid('param').code, 'member');
  await emptySeat(db, club.id, playerId);
  await announce(c.env, club.id, { urgent: true });
  return c.json(DONE, 200);
});

// One request for either kind of code, so that a class's right cards are not wrong club codes.
seats.openapi(routes.lookUpCode, async (c) => {
  const playerId = await requirePlayerId(c.req);
  const { code, club: asked } = c.req.valid('json');
  const { DB } = c.env;
  const within = asked ? await readVisit(DB, 'anyCode', cleanCode(asked)) : undefined;
  const seat = await findSeatByCode(DB, cleanCode(code), Date.now(), within?.club.id);
  const visit = seat && (await readVisit(DB, 'id', seat.club, playerId));
  if (seat && visit) {
    const isYours = visit.you?.id === seat.id;
    if (!isYours) refuseIfShutOut(c);
    const { id, name, isCard } = seat;
    const found = { id, name, isCard, isYours };
    const clubCode = isCard ? codeFor(visit.club, false).code : cleanCode(asked!);
    return c.json({ code: clubCode, you: visit.you, seat: found }, 200);
  }
  if (asked !== undefined) return refuseGuess(c, REFUSALS.wrong_seat());
  const { club, you } = await visitClub(c, code);
  return c.json({ code: codeFor(club, !you || you.host).code, you }, 200);
});
