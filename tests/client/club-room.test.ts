// The real link, with a made-up server, on a wound clock.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { ClubRoom } from '$lib/client/club/room.svelte';
import { fakeClubServer, pass, refusal, sleep } from './support/club-server';

vi.mock('$lib/client/device/clock', () => ({ now: () => Date.now() }));

const [ADA, BO] = [
  { id: 'ada', name: 'Ada' },
  { id: 'bo', name: 'Bo' },
];
const FACE = { code: 'CODE', name: '5b', open: true };
const CLUB = { ...FACE, members: [ADA, BO], rounds: [] };
/** The server's clock is this far ahead of the device's. */
const AHEAD_MS = 3_600_000;

const serverNow = () => Date.now() + AHEAD_MS;
const visit = (rest?) => ({ ...CLUB, you: ADA, played: {}, now: new Date(serverNow()), ...rest });
const results = (id, rest?) => ({ id, entries: [], others: [], ...rest });
const tell = (news) => server.sockets.at(-1).receive({ now: serverNow(), ...news });

let server, room;

async function enter(reply = visit) {
  server.CODE = reply;
  room = new ClubRoom('CODE', 'key');
  await pass(2000);
}

beforeEach(() => void (server = fakeClubServer()));
afterEach(() => {
  room.close();
  vi.useRealTimers();
});

describe('who gets in', () => {
  test("a stranger sees the club's name, and opens no socket", async () => {
    await enter(() => FACE);
    expect([room.face.name, room.club, room.hasLeft]).toEqual(['5b', undefined, false]);
    expect(server.requests).toHaveLength(1);
  });

  test('a wrong code is asked for once', async () => {
    await enter(() => refusal('not_found', 404));
    await pass(60_000);
    expect([room.refusal, server.requests.length]).toEqual(['not_found', 1]);
  });

  test('a server that is down is asked until it answers', async () => {
    await enter(() => refusal('unavailable', 503));
    expect([room.unreachable, room.refusal]).toEqual([true, undefined]);
    server.CODE = visit;
    await pass(30_000);
    expect([room.unreachable, room.you]).toEqual([false, ADA]);
  });

  test('a removed member is told so, and their page asks no more', async () => {
    await enter();
    server.CODE = () => FACE;
    server.sockets[0].hangUp(4403);
    await pass(600_000);
    expect([room.hasLeft, room.club]).toEqual([true, undefined]);
    expect(server.requests.map(({ name }) => name)).toEqual(['CODE', 'tickets', 'CODE']);
  });

  test.each([
    ['is gone if it is not among their clubs', [], 'not_found'],
    ['stays if it is among their clubs', [{ you: ADA }], undefined],
  ])('for a member who is taken for a guesser, the club %s', async (_, clubs, expected) => {
    await enter();
    Object.assign(server, { CODE: () => refusal('rate_limited', 429), clubs: () => ({ clubs }) });
    void room.refresh();
    await pass(100);
    expect([room.refusal, room.hasLeft]).toEqual([expected, !!expected]);
  });

  test("another seat has its own socket, and none of the first seat's runs", async () => {
    await enter(() => visit({ played: { r: 2 } }));
    expect(room.played('r')).toBe(2);
    server.CODE = () => visit({ you: BO });
    await room.refresh();
    await pass(100);
    expect([room.you, room.played('r')]).toEqual([BO, 0]);
    expect(server.sockets.map(({ readyState }) => readyState)).toEqual([3, 1]);
  });

  test('a page takes up a new code, but invites nobody with a former one', async () => {
    await enter();
    tell({ club: { ...CLUB, code: 'NEW' } });
    expect([room.code, room.canInvite]).toEqual(['NEW', true]);
    tell({ club: { ...CLUB, code: 'FORMER', codeIsOld: true } });
    expect([room.code, room.canInvite]).toEqual(['NEW', false]);
  });
});

describe('what is newest counts', () => {
  test('a slow reading of the club does not undo later news', async () => {
    await enter();
    const early = visit();
    server.CODE = () => sleep(1000).then(() => early);
    void room.refresh();
    await pass(500);
    tell({ club: { ...CLUB, name: '6b' } });
    await pass(1000);
    expect([room.club.name, room.face.name]).toEqual(['6b', '6b']);
  });

  test("a slow reading of a round's results does not undo later news", async () => {
    await enter();
    server.r = () => sleep(1000).then(() => results('r'));
    void room.refreshResults('r');
    tell({ results: [results('r', { entries: [BO] })] });
    await pass(2000);
    expect(room.results.r.entries).toEqual([BO]);
  });

  test.each([{ cancelled: true }, { endedAt: 'now' }])(
    "a host's stop, %o, shows before the round's results say so",
    async (stop) => {
      await enter();
      tell({ results: [results('r', { seconds: 60 })] });
      tell({ club: { ...CLUB, rounds: [{ id: 'homework' }, { id: 'r', seconds: 60, ...stop }] } });
      expect(room.liveRound).toMatchObject({ id: 'r', ...stop });
    },
  );

  test('the count of runs played never falls, and follows another device', async () => {
    await enter();
    const hearOf = (finished) =>
      tell({ results: [results('r', { others: [{ ...ADA, finished }] })] });
    room.notePlayed('r', 2);
    hearOf(1);
    expect(room.played('r')).toBe(2);
    hearOf(3);
    expect(room.played('r')).toBe(3);
  });
});

test.each([
  ['a member joins', { club: { ...CLUB, members: [ADA, BO, { id: 'cy' }] } }, false, false],
  ['a running score comes', { claims: { bo: { round: 'r', score: 1 } } }, false, false],
  ['a round is set', { club: { ...CLUB, rounds: [{ id: 'r' }] } }, true, false],
  [
    'a round is cancelled',
    { club: { ...CLUB, rounds: [{ id: 'r', cancelled: true }] } },
    true,
    true,
  ],
  ['a member leaves', { club: { ...CLUB, members: [ADA] } }, false, true],
  ['a verdict comes', { results: [results('r', { entries: [BO] })] }, false, true],
  ['a daily is finished', { dailyAt: 1 }, false, true],
])('only what has changed is due to be read again when %s', async (_, news, rounds, scores) => {
  await enter();
  const { roundsVersion, scoresVersion } = room;
  tell(news);
  expect(room.roundsVersion !== roundsVersion).toBe(rounds);
  expect(room.scoresVersion !== scoresVersion).toBe(scores);
});

describe('time and presence', () => {
  test("the clock is the server's: a late message does not set it back, but a jump does", async () => {
    await enter();
    tell({ now: serverNow() - 2000 });
    expect(room.now).toBe(serverNow());
    tell({ now: serverNow() - 60_000 });
    expect(room.now).toBe(serverNow() - 60_000);
  });

  test('a member who polls has gone when their time is up, with no further news', async () => {
    await enter();
    tell({ here: ['ada', 'bo'], hereUntil: { bo: serverNow() + 9000 } });
    await pass(9000);
    expect(room.here).toEqual(['ada', 'bo']);
    await pass(200);
    expect(room.here).toEqual(['ada']);
  });

  test("a member's running score shows at once beside the others', and is sent", async () => {
    await enter();
    const [own, other] = [5, 7].map((score) => ({ round: 'r', score }));
    tell({ here: ['ada', 'bo'], claims: { bo: other } });
    room.claim(own);
    expect([room.claims, server.sockets[0].claims]).toEqual([{ ada: own, bo: other }, [own]]);
  });

  test('a running score that nobody would see waits until somebody comes', async () => {
    await enter();
    tell({ here: ['ada'] });
    for (const score of [1, 2]) room.claim({ round: 'r', score });
    expect(server.sockets[0].claims).toEqual([]);
    tell({ here: ['ada', 'bo'] });
    expect(server.sockets[0].claims).toEqual([{ round: 'r', score: 2 }]);
  });

  test('a page is unreachable from a failed poll until the next news', async () => {
    await enter();
    server.polls = () => refusal('unavailable', 503);
    server.sockets[0].hangUp();
    await pass(1100);
    expect(room.unreachable).toBe(true);
    tell({});
    expect(room.unreachable).toBe(false);
  });

  test('a closed room leaves no timer and no socket', async () => {
    await enter();
    room.close();
    await pass(60_000);
    expect([vi.getTimerCount(), server.sockets[0].readyState]).toEqual([0, 3]);
  });
});
