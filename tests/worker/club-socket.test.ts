import { env } from 'cloudflare:test';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { announce } from '../../worker/clubs/announce';
import { finish } from './support/api';
import { pass, SECOND } from './support/clock';
import { clubIdOf, listen, newClub, openSocket, play } from './support/clubs';

/** All alike, since the test runner hands a burst of messages to an object in any order. */
function sendMany(socket, count, score) {
  for (let sent = 0; sent < count; sent++) socket.send(JSON.stringify({ round: 'a', score }));
}

test('a socket needs a fresh ticket of a member of that club', async () => {
  const [club, other] = [await newClub('Ana'), await newClub()];
  const [ana] = club.members;
  const ticketOf = async (member) => (await member.ask('POST', '/tickets')).body.ticket;
  const statusWith = async (ticket) => (await openSocket(club.code, ticket)).status;
  const [hosts, anas] = [await ticketOf(club.host), await ticketOf(ana)];
  await club.host.ask('DELETE', `/members/${ana.id}`);
  for (const ticket of ['', 'x', anas, await ticketOf(other.host)]) {
    expect(await statusWith(ticket)).toBe(403);
  }
  pass(61 * SECOND);
  expect(await statusWith(hosts)).toBe(403);
});

test('sockets and polls hear who is here, the start, running scores and verdicts', async () => {
  const club = await newClub('Ana', 'Bo');
  const [ana, bo] = club.members;
  const [hosts, anas] = [await listen(club.code, club.host), await listen(club.code, ana)];
  const poll = async (claim?) => (await bo.ask('POST', '/polls', { claim })).body;
  await poll();
  await hosts.heard(({ here }) => here?.length === 3);

  const round = await club.round({ seconds: 60 });
  await anas.heard((news) => news.club?.rounds[0]?.id === round.id);
  expect((await poll()).club.rounds[0].id).toBe(round.id);

  anas.socket.send(JSON.stringify({ round: round.id, score: 999_999 }));
  await poll({ round: round.id, score: 3 });
  await hosts.heard(({ claims }) => claims?.[bo.id]?.score === 3);
  await hosts.heard(({ claims }) => claims?.[ana.id]?.score === 999_999);
  expect((await poll()).claims[ana.id].score).toBe(999_999);

  // The claim has won nothing.
  await play(ana, round, 4);
  await hosts.heard(({ results }) => results?.[0]?.entries[0]?.score === 4);
  expect((await poll()).results[0].entries).toMatchObject([{ name: 'Ana', score: 4 }]);

  await club.host.ask('DELETE', `/members/${ana.id}`);
  expect((await anas.closed).code).toBe(4403);
  await club.host.ask('DELETE', '');
  expect((await hosts.closed).code).toBe(4403);
});

test("sockets and polls hear of a member's daily, so that an open table follows it", async () => {
  const club = await newClub('Ana');
  const hosts = await listen(club.code, club.host);
  await finish(5, club.members[0].key, { mode: 'daily' });
  await hosts.heard(({ dailyAt }) => dailyAt === Date.now());
  expect((await club.host.ask('POST', '/polls', {})).body.dailyAt).toBe(Date.now());
});

test("a minute's running scores that arrive at once, as from a queue, are no flood", async () => {
  const club = await newClub();
  const { socket, heard } = await listen(club.code, club.host);
  pass(60 * SECOND);
  sendMany(socket, 60, 7);
  await heard(({ claims }) => claims?.[club.host.id]?.score === 7);
  expect(socket.readyState).toBe(WebSocket.OPEN);
});

test.each([
  ['a long message', ['x'.repeat(257)], 1009, /256 characters/],
  ['what is no claim', ['{"score":"many"}'], 1008, /JSON/],
  ['a flood', Array(21).fill('{"round":"a","score":1}'), 1008, /20 messages in 10 s/],
])('%s closes the socket, with the reason', async (_, messages, code, reason) => {
  const club = await newClub();
  const { socket, closed } = await listen(club.code, club.host);
  for (const message of messages) socket.send(message);
  const event = await closed;
  expect(event.code).toBe(code);
  expect(event.reason).toMatch(reason);
});

test("a page's close is answered, and the others hear that it has gone", async () => {
  const club = await newClub('Ana');
  const [hosts, anas] = [
    await listen(club.code, club.host),
    await listen(club.code, club.members[0]),
  ];
  await hosts.heard(({ here }) => here?.length === 2);
  hosts.messages.length = 0;
  anas.socket.close();
  expect((await anas.closed).code).toBe(1000);
  await hosts.heard(({ here }) => here?.length === 1);
});

test('the limit on messages starts afresh every 10 s', async () => {
  const club = await newClub();
  const { socket, heard } = await listen(club.code, club.host);
  for (const score of [1, 2]) {
    sendMany(socket, 20, score);
    await heard(({ claims }) => claims?.[club.host.id]?.score === score);
    expect(socket.readyState).toBe(WebSocket.OPEN);
    pass(10 * SECOND);
  }
});

// Cloudflare bills an object for as long as it has a timer pending.
describe('an idle club has no timer', () => {
  /** The delays of the timers that are set from now on. With `hurry`, each rings at once. */
  function watchTimers({ hurry = false } = {}) {
    const delays = [];
    const real = setTimeout;
    const spy = vi.spyOn(globalThis, 'setTimeout').mockImplementation((work, ms) => {
      if (!new Error().stack.includes('clubs/club.ts')) return real(work, ms);
      delays.push(ms);
      return real(work, hurry ? 0 : ms);
    });
    onTestFinished(() => spy.mockRestore());
    return delays;
  }

  test('while a page polls, alone or beside a socket, which is told until when it is here', async () => {
    const club = await newClub('Ana');
    const [ana] = club.members;
    const delays = watchTimers();
    await ana.ask('POST', '/polls', {});
    expect(delays).toEqual([]);

    const hosts = await listen(club.code, club.host);
    await hosts.heard(({ here, club }) => here?.length === 2 && !club);
    expect(delays.splice(0)).toEqual([250]);
    for (let polls = 0; polls < 5; polls++) {
      pass(3 * SECOND);
      expect((await ana.ask('POST', '/polls', {})).body.here).toHaveLength(2);
      await hosts.heard(({ hereUntil }) => hereUntil?.[ana.id] === Date.now() + 9 * SECOND);
    }
    pass(10 * SECOND);
    const { body } = await club.host.ask('POST', '/polls', {});
    expect([body.here, body.hereUntil]).toEqual([[club.host.id], {}]);
    expect(delays).toEqual([]);
  });

  test('once a running score has been passed on', async () => {
    const club = await newClub();
    const { socket, heard } = await listen(club.code, club.host);
    await heard(({ here, club }) => here && !club);
    const delays = watchTimers();
    socket.send('{"round":"a","score":1}');
    await heard(({ claims }) => claims?.[club.host.id]);
    expect(delays).toEqual([250]);
  });

  test('after a minute without D1, when it asks its sockets to try again', async () => {
    const club = await newClub();
    const id = await clubIdOf(club.code);
    const { closed, heard } = await listen(club.code, club.host);
    await heard(({ here, club }) => here && !club);
    const delays = watchTimers({ hurry: true });
    const outage = vi.spyOn(Object.getPrototypeOf(env.DB), 'batch').mockRejectedValue('outage');
    onTestFinished(() => outage.mockRestore());
    await announce(env, id, { urgent: true });
    expect((await closed).code).toBe(1013);
    expect(delays).toEqual(Array(12).fill(5 * SECOND));
  });
});
