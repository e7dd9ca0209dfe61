// The real partysocket, over a made-up network, on a wound clock.
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { ClubLink } from '$lib/client/club/link';
import { fakeClubServer, pass, refusal, sleep } from './support/club-server';

const MINUTE = 60_000;
let server;

function openLink(code = () => 'CODE') {
  const page = { onNews: vi.fn(), onUnreachable: vi.fn(), onRefused: vi.fn() };
  const asker = () => ({ key: 'key', params: { code: code() } });
  const link = new ClubLink({ asker, wait: () => ({ least: 25, most: 45 }), ...page });
  onTestFinished(() => link.close());
  return { link, ...page };
}

const timesOf = (name) => server.asked(name).map(({ at }) => at);
const gapsOf = (times) => times.slice(1).map((time, index) => time - times[index]);

beforeEach(() => void (server = fakeClubServer()));
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe('the socket', () => {
  test('brings the news, and while it works nothing is polled', async () => {
    const { onNews } = openLink();
    await pass(MINUTE);
    server.sockets[0].receive({ dailyAt: 1 });
    expect(onNews.mock.calls).toEqual([[{ dailyAt: 1 }]]);
    expect([server.sockets.length, server.asked('polls')]).toEqual([1, []]);
  });

  test.each([
    ['http://192.168.1.5:8787', 'ws://192.168.1.5:8787'],
    ['https://arcade.test', 'wss://arcade.test'],
  ])('from %s has a new ticket and the present code at each try', async (origin, socketOrigin) => {
    vi.stubGlobal('location', { origin });
    let code = 'OLD';
    openLink(() => code);
    await pass(100);
    code = 'NEW';
    server.sockets[0].hangUp();
    await pass(1100);
    expect(server.sockets.map(({ url }) => url)).toEqual([
      `${socketOrigin}/api/clubs/OLD/live?ticket=1`,
      `${socketOrigin}/api/clubs/NEW/live?ticket=2`,
    ]);
  });

  test('of a class that is cut off together comes back page by page, within a second', async () => {
    let draws = 0;
    vi.spyOn(Math, 'random').mockImplementation(() => (draws++ % 60) / 60);
    for (let pupil = 0; pupil < 30; pupil++) openLink();
    await pass(MINUTE);
    for (const socket of server.sockets) socket.hangUp();
    await pass(MINUTE);
    const waits = timesOf('tickets')
      .slice(30)
      .map((at) => at - MINUTE);
    expect(new Set(waits).size).toBe(30);
    expect(Math.min(...waits)).toBeGreaterThanOrEqual(500);
    expect(Math.max(...waits)).toBeLessThanOrEqual(1000);
  });

  test.each([
    ['its ticket is refused', () => (server.tickets = () => refusal('unavailable', 503))],
    ['the network is down', () => (server.onSocket = (socket) => socket.fail())],
    ['a proxy hangs up at once', () => (server.onSocket = (socket) => socket.open().hangUp())],
  ])('is tried half as often each time that %s, with jitter to the end', async (_, breakIt) => {
    server.polls = () => refusal('unavailable', 503);
    vi.spyOn(Math, 'random').mockReturnValue(0.5);
    breakIt();
    openLink();
    await pass(5 * MINUTE);
    const seconds = gapsOf(timesOf('tickets')).map((ms) => Math.round(ms / 250) / 4);
    expect(seconds).toEqual([0.75, 1.5, 3, 6, 12, 24, 48, 90, 90]);
  });

  test('that fails three times while polls work is left for ten minutes or more', async () => {
    server.onSocket = (socket) => socket.fail();
    openLink();
    await pass(10 * MINUTE);
    expect(server.asked('tickets')).toHaveLength(3);
    server.onSocket = (socket) => socket.open();
    await pass(11 * MINUTE);
    expect(server.sockets.map(({ readyState }) => readyState)).toEqual([3, 3, 3, 1]);
  });

  test('is not pinged while news shows that it is alive', async () => {
    openLink();
    await pass(100);
    const send = vi.spyOn(server.sockets[0], 'send');
    for (let news = 0; news < 10; news++) {
      await pass(7000);
      server.sockets[0].receive({});
    }
    expect(send).not.toHaveBeenCalled();
  });

  test('is tried at once when the network returns, and the old wait asks for nothing', async () => {
    server.onSocket = (socket) => socket.fail();
    const { link } = openLink();
    await pass(5 * MINUTE);
    const tries = server.asked('tickets').length;
    server.onSocket = (socket) => socket.open();
    link.reconnect();
    await pass(100);
    expect(server.sockets.at(-1).readyState).toBe(1);
    await pass(5 * MINUTE);
    expect(server.asked('tickets')).toHaveLength(tries + 1);
  });

  test('is replaced when a ping has had no answer for 8 s', async () => {
    openLink();
    await pass(1000);
    server.sockets[0].isCut = true;
    await pass(14_000);
    expect(server.sockets).toHaveLength(1);
    await pass(2000);
    expect(server.sockets.map(({ readyState }) => readyState)).toEqual([3, 1]);
  });

  test("that was one too many polls for a minute or two, and pushes no other tab's out", async () => {
    openLink();
    await pass(5000);
    server.sockets[0].hangUp(4429);
    await pass(MINUTE - 1);
    expect([server.sockets.length, server.asked('polls').length]).toEqual([1, 20]);
    await pass(MINUTE + 100);
    expect(server.sockets).toHaveLength(2);
  });

  test('of a removed member asks nothing, which would count as guessing the code', async () => {
    const { onRefused } = openLink();
    await pass(5000);
    server.sockets[0].hangUp(4403);
    await pass(7000);
    expect(onRefused).toHaveBeenCalledOnce();
    expect(server.requests).toHaveLength(1);
  });

  test('is not opened with a ticket that arrives after the page has closed', async () => {
    server.tickets = () => sleep(1000).then(() => ({ ticket: 'late' }));
    const { link } = openLink();
    await pass(500);
    link.close();
    await pass(5 * MINUTE);
    expect([server.sockets, server.requests.length]).toEqual([[], 1]);
  });
});

describe('with no socket', () => {
  beforeEach(() => void (server.onSocket = () => {}));

  test('a page polls after 1.5 s, and then every 3 s unless it is hidden', async () => {
    const { onNews } = openLink();
    await pass(7900);
    expect(timesOf('polls')).toEqual([1500, 4500, 7500]);
    expect(onNews).toHaveBeenCalledTimes(3);
    document.hidden = true;
    await pass(MINUTE);
    expect(timesOf('polls')).toHaveLength(3);
  });

  test('a page left for half an hour polls every 30 s, until it is touched', async () => {
    server.onSocket = (socket) => socket.fail();
    const { link } = openLink();
    await pass(40 * MINUTE);
    expect(Math.max(...gapsOf(timesOf('polls')))).toBe(30_000);
    const polls = timesOf('polls').length;
    link.wake();
    await pass(6100);
    expect(timesOf('polls').length).toBeGreaterThanOrEqual(polls + 3);
  });

  test('the latest running score goes with the next poll, once', async () => {
    const { link } = openLink();
    for (const score of [1, 2]) link.claim({ round: 'r', score });
    await pass(5000);
    expect(server.asked('polls').map(({ body }) => body.claim?.score)).toEqual([2, undefined]);
  });

  test('a running score goes by the socket that opens first, and never follows a newer one', async () => {
    const { link } = openLink();
    link.claim({ round: 'r', score: 1 });
    await pass(100);
    const socket = server.sockets[0].open();
    link.claim({ round: 'r', score: 2 });
    socket.hangUp();
    await pass(100);
    expect(socket.claims.map(({ score }) => score)).toEqual([1, 2]);
    expect(server.asked('polls').map(({ body }) => body.claim)).toEqual([undefined]);
  });

  test.each([
    ['reply', () => ({ dailyAt: 1 })],
    ['failure', () => refusal('unavailable', 503)],
  ])("a slow poll's %s does not undo a later poll's news", async (_, slowReply) => {
    const replies = [() => sleep(4000).then(slowReply), () => ({ dailyAt: 2 })];
    server.polls = () => replies.shift()();
    const { onNews, onUnreachable } = openLink();
    await pass(7000);
    expect(onNews.mock.calls).toEqual([[{ dailyAt: 2 }]]);
    expect(onUnreachable).not.toHaveBeenCalled();
  });

  test.each([
    ['unavailable', 503, 'onUnreachable'],
    ['forbidden', 403, 'onRefused'],
    ['rate_limited', 429, 'onRefused'],
  ])('a poll that gets %s (%i) calls %s', async (code, status, callback) => {
    server.polls = () => refusal(code, status);
    const page = openLink();
    await pass(2000);
    const called = ['onNews', 'onUnreachable', 'onRefused'].filter(
      (name) => page[name].mock.lastCall,
    );
    expect(called).toEqual([callback]);
  });
});

describe('a poll that waits', () => {
  const bodies = () => server.asked('polls').map(({ body }) => body);

  beforeEach(() => {
    server.onSocket = (socket) => socket.fail();
    server.polls = async ({ wait }) => {
      if (wait?.after) await sleep(wait.most * 1000);
      return wait ? { cursor: `at ${Date.now()}` } : {};
    };
  });

  test('is followed at once by the next, which says what has been heard', async () => {
    openLink();
    await pass(100_000);
    expect(gapsOf(timesOf('polls'))).toEqual([0, 45_000, 45_000]);
    const [, ...later] = server.asked('polls');
    for (const { at, body } of later) expect(body.wait.after).toBe(`at ${at}`);
  });

  test('and is cut by a proxy is no outage, unless the next fails too', async () => {
    const answer = server.polls;
    server.polls = (body) => (body.wait.after ? sleep(20_000).then(Promise.reject) : answer(body));
    const { onUnreachable, onNews } = openLink();
    await pass(25_000);
    expect(onNews).toHaveBeenCalledTimes(2);
    expect(onUnreachable).not.toHaveBeenCalled();
    server.polls = () => refusal('unavailable', 503);
    await pass(25_000);
    expect(onUnreachable).toHaveBeenCalled();
  });

  test.each([
    ['closed', (link) => link.close()],
    [
      'hidden',
      () => Object.assign(document, { hidden: true }).dispatchEvent(new Event('visibilitychange')),
    ],
  ])('is ended when the page is %s, and no other follows', async (_, leave) => {
    const { link } = openLink();
    await pass(5000);
    leave(link);
    await pass(5 * MINUTE);
    expect(bodies().slice(2)).toEqual([{}]);
  });

  test("is not for a page left for half an hour, which would keep the club's object awake", async () => {
    openLink();
    await pass(32 * MINUTE);
    server.requests.length = 0;
    await pass(2 * MINUTE);
    expect(bodies().length).toBeGreaterThanOrEqual(4);
    expect(bodies().filter(({ wait }) => wait)).toEqual([]);
  });
});
