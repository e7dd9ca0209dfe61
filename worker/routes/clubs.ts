// The routes of a club and its members.
import { DAY_MS } from '../../src/lib/protocol/calendar';
import { cleanCode, clubPath, codeText, seatPath } from '../../src/lib/protocol/club-code';
import {
  MAX_CLUB_NAME_GRAPHEMES,
  MAX_MEMBER_NAME_GRAPHEMES,
} from '../../src/lib/protocol/club-limits';
import * as routes from '../../src/lib/protocol/club-routes';
import type { Club } from '../../src/lib/protocol/club-schemas';
import { ApiError } from '../api-error';
import { accessAs, clubAs, refuseGuess, requireName, visitClub } from '../clubs/access';
import { announce } from '../clubs/announce';
import { forHosts } from '../clubs/codes';
import { invitationUrl } from '../invitation-url';
import { requirePlayerId } from '../middleware/auth';
import { isOffensive } from '../offensive';
import { newClubCode } from '../random';
import { readClubState, readOwnClubs } from '../store/club-results';
import { bringDailies } from '../store/club-scores';
import { clubRemovals, insertClub, readVisit, updateClub, type Visit } from '../store/clubs';
import { REFUSALS } from '../store/guards';
import {
  findSeat,
  insertMember,
  removeMember,
  saveSeatCode,
  swapSeat,
  takeSeat,
  updateMember,
} from '../store/members';
import { readPlayed } from '../store/rounds';
import { execute } from '../store/sql';
import { DONE, router } from './router';

const SEAT_CODE_MS = 7 * DAY_MS;

function alreadyMember(): ApiError {
  const message = 'This key has another seat here. Send `replace` to give it up.';
  return new ApiError('already_member', message);
}

async function viewOf(db: D1Database, { club, you }: Visit): Promise<Club> {
  if (!you) {
    // Anybody can be sent a club's link, so outside the club a name passes the public filter.
    const name = isOffensive(club.name) ? codeText(club.code) : club.name;
    return { code: club.code, name, open: club.open };
  }
  const now = Date.now();
  const [state, played] = await Promise.all([
    readClubState(db, club, now),
    readPlayed(db, club.id, you.id, now),
  ]);
  return {
    ...(you.host ? forHosts(state, club) : state),
    you,
    played,
    now: new Date(now).toISOString(),
  };
}

export const clubs = router();

clubs.openapi(routes.foundClub, async (c) => {
  const playerId = await requirePlayerId(c.req);
  const asked = c.req.valid('json');
  const name = requireName(asked.name, MAX_CLUB_NAME_GRAPHEMES);
  const hostName = requireName(asked.memberName, MAX_MEMBER_NAME_GRAPHEMES, 'memberName');
  const { id, code } = await insertClub(c.env.DB, name, { playerId, name: hostName }, Date.now());
  await bringDailies(c.env.DB, id, playerId, Date.now());
  return c.json({ code, name, url: invitationUrl(c.req, clubPath(code)) }, 201);
});

clubs.openapi(routes.getOwnClubs, async (c) => {
  return c.json(await readOwnClubs(c.env.DB, await requirePlayerId(c.req), Date.now()), 200);
});

clubs.openapi(routes.getClub, async (c) => {
  return c.json(await viewOf(c.env.DB, await visitClub(c, c.req.valid('param').code)), 200);
});

clubs.openapi(routes.changeClub, async (c) => {
  const { club, playerId, db } = await clubAs(c, c.req.valid('param').code, 'host');
  const { name, open, dailies, showAll, newCode } = c.req.valid('json');
  await updateClub(db, club.id, {
    name: name === undefined ? name : requireName(name, MAX_CLUB_NAME_GRAPHEMES),
    code: newCode ? newClubCode() : undefined,
    ...{ open, dailies, showAll },
  });
  await announce(c.env, club.id);
  const changed = await readVisit(c.env.DB, 'id', club.id, playerId);
  if (!changed?.you) throw REFUSALS.not_member();
  return c.json(await viewOf(c.env.DB, changed), 200);
});

clubs.openapi(routes.deleteClub, async (c) => {
  const { club, db } = await clubAs(c, c.req.valid('param').code, 'host');
  await execute(db, clubRemovals(db, club.id));
  await announce(c.env, club.id, { urgent: true });
  return c.json(DONE, 200);
});

clubs.openapi(routes.joinClub, async (c) => {
  const playerId = await requirePlayerId(c.req);
  const { name, seat, replace } = c.req.valid('json');
  const { club, you } = await visitClub(c, c.req.valid('param').code, seat);
  const { DB } = c.env;
  if (seat !== undefined) {
    const [seatCode, now] = [cleanCode(seat), Date.now()];
    const member =
      (await (you ? findSeat : takeSeat)(DB, club.id, playerId, seatCode, now)) ??
      (await refuseGuess(c, REFUSALS.wrong_seat()));
    if (you && you.id !== member.id) {
      if (!replace) throw alreadyMember();
      const { db } = accessAs(c, { club, you }, playerId, 'member');
      await swapSeat(db, club.id, { member: you.id, player: playerId }, seatCode, now);
    }
    await announce(c.env, club.id, { urgent: true });
    return c.json(member, 200);
  }
  if (you) return c.json(you, 200);
  if (!club.open) throw new ApiError('forbidden', 'This club is closed to new members.');
  const wanted = requireName(name, MAX_MEMBER_NAME_GRAPHEMES);
  const member = await insertMember(DB, club.id, playerId, wanted);
  await bringDailies(DB, club.id, playerId, Date.now());
  await announce(c.env, club.id);
  return c.json(member, 200);
});

clubs.openapi(routes.changeMember, async (c) => {
  const { code, id } = c.req.valid('param');
  const { club, db } = await clubAs(c, code, 'host');
  const { name: typed, host } = c.req.valid('json');
  const name = typed === undefined ? typed : requireName(typed, MAX_MEMBER_NAME_GRAPHEMES);
  const member = await updateMember(db, club.id, id, { name, host });
  await announce(c.env, club.id);
  return c.json(member, 200);
});

clubs.openapi(routes.removeMember, async (c) => {
  const { code, id } = c.req.valid('param');
  const visit = await clubAs(c, code, 'member');
  const { club, db } = visit.you.id === id ? visit : accessAs(c, visit, visit.playerId, 'host');
  await removeMember(db, club.id, id);
  await announce(c.env, club.id, { urgent: true });
  return c.json(DONE, 200);
});

clubs.openapi(routes.offerSeat, async (c) => {
  const { code, id } = c.req.valid('param');
  const { club, db } = await clubAs(c, code, 'host');
  const [seat, until] = [newClubCode(), Date.now() + SEAT_CODE_MS];
  await saveSeatCode(db, club.id, id, seat, until);
  const url = invitationUrl(c.req, seatPath(club.code, seat));
  return c.json({ seat, url, until: new Date(until).toISOString() }, 200);
});
