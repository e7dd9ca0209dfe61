import { expect, test } from 'vitest';
import { pass, SECOND } from './support/clock';
import { listen, newClub, openSocket, play } from './support/clubs';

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
