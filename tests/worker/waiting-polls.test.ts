import { expect, test } from 'vitest';
import { pass, SECOND } from './support/clock';
import { listen, newClub, play } from './support/clubs';

/** Longer than a test may take, so only news can answer such a poll. */
const LONG = { least: 45, most: 45 };

/** Sends a poll after all that there is to hear. `reply` is the promise of its answer. */
async function waitForNews(member, wait = LONG) {
  const poll = async (after) =>
    (await member.ask('POST', '/polls', { wait: { ...wait, after } })).body;
  const { cursor } = await poll();
  const reply = poll(cursor);
  return { reply, cursor };
}

test("a round's start and its end answer a waiting poll, and a running score does not", async () => {
  const club = await newClub('Ana', 'Bo');
  const [ana, bo] = club.members;
  const beforeStart = await waitForNews(ana);
  const round = await club.round({ seconds: 60 });
  expect((await beforeStart.reply).club.rounds[0].id).toBe(round.id);

  const atPlay = await waitForNews(ana);
  await bo.ask('POST', '/polls', { claim: { round: round.id, score: 3 } });
  await play(bo, round, 4);
  await club.host.ask('POST', `/rounds/${round.id}/end`);
  const news = await atPlay.reply;
  expect(news.club.rounds[0].endedAt).toBeDefined();
  expect(news.claims[bo.id].score).toBe(3);
});

test('a running score answers a poll that has waited for its least', async () => {
  const club = await newClub('Ana');
  const [ana] = club.members;
  await ana.ask('POST', '/polls', {});
  const { reply } = await waitForNews(club.host, { least: 0, most: 45 });
  await ana.ask('POST', '/polls', { claim: { round: 'a', score: 3 } });
  expect((await reply).claims[ana.id].score).toBe(3);
});

test('with no news a poll is answered at its most, with the same cursor', async () => {
  const { reply, cursor } = await waitForNews((await newClub()).host, { least: 0, most: 0.05 });
  expect((await reply).cursor).toBe(cursor);
});

test('a start that falls between two polls answers the second at once', async () => {
  const club = await newClub('Ana');
  const [ana] = club.members;
  const { cursor } = (await ana.ask('POST', '/polls', { wait: LONG })).body;
  pass(20 * SECOND);
  const round = await club.round({ seconds: 60 });
  const { body } = await ana.ask('POST', '/polls', { wait: { ...LONG, after: cursor } });
  expect(body.club.rounds[0].id).toBe(round.id);
});

test('a member is here while their poll waits, and gone 9 s after their page has left', async () => {
  const club = await newClub('Ana');
  const [ana] = club.members;
  const hosts = await listen(club.code, club.host);
  const hereNow = async () => (await club.host.ask('POST', '/polls', {})).body.here;
  const { reply } = await waitForNews(ana);
  await hosts.heard(({ hereUntil }) => hereUntil?.[ana.id] === Date.now() + 54 * SECOND);
  pass(40 * SECOND);
  expect(await hereNow()).toContain(ana.id);

  await ana.ask('POST', '/polls', {});
  await reply;
  await hosts.heard(({ hereUntil }) => hereUntil?.[ana.id] === Date.now() + 9 * SECOND);
  pass(10 * SECOND);
  expect(await hereNow()).toEqual([club.host.id]);
});

test.each([
  ['is removed', (ana) => `/members/${ana.id}`],
  ['loses the club', () => ''],
])('a member who %s while waiting is told nothing', async (_, pathOf) => {
  const club = await newClub('Ana');
  const [ana] = club.members;
  const hosts = await listen(club.code, club.host);
  const { reply } = await waitForNews(ana);
  await hosts.heard(({ hereUntil }) => hereUntil?.[ana.id] === Date.now() + 54 * SECOND);
  await club.host.ask('DELETE', pathOf(ana));
  expect(await reply).toEqual({});
});

test('a poll cannot wait for more than 45 s', async () => {
  const { host } = await newClub();
  const { status, body } = await host.ask('POST', '/polls', { wait: { least: 0, most: 46 } });
  expect([status, body.error.message]).toEqual([422, expect.stringContaining('wait.most')]);
});
