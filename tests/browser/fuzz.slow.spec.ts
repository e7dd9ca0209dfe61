import fc from 'fast-check';
import { rulebook } from '../../src/lib/games/rulebook';
import { ErrorReply } from '../../src/lib/protocol/schemas';
import { settings } from '../fuzz/damage';
import { junkHeaders, junkSegment, requestsTo } from '../fuzz/requests';
import { botRun, callAs, newKey } from './support/seeding';
import { expect, realTimeTest as test } from './support/test';

const GAMES = rulebook.map(({ about }) => about.id);

/** A player with a finished run, and an open one on each kind of route. */
async function newPlayer(server) {
  const { id, key } = await botRun(server, { game: 'dungeon' });
  const ids = [id];
  for (const game of ['colorstack', 'hangman']) {
    ids.push((await callAs(server, key, 'POST', 'runs', { game })).id);
  }
  return { key, known: { id: ids, run: ids, challenge: ids, game: GAMES, version: [1] } };
}

test('no request to any route of the OpenAPI document gets a 5xx', async ({ server }) => {
  test.slow();
  const document = await (await fetch(`${server.url}/api/openapi.json`)).json();
  const routes = Object.entries(document.paths).flatMap(([template, methods]) =>
    Object.keys(methods).map((method) => [template, method]),
  );
  const statuses = new Set();

  for (const [template, method] of routes) {
    const { key, known } = await newPlayer(server);
    const requests = requestsTo(document, template, method, known);
    const runs = settings(document.paths[template][method].requestBody ? 100 : 25);
    for (const { path, body, headers, authorization } of fc.sample(requests, runs)) {
      // A run's routes need its owner. Elsewhere a new player keeps clear of the rate limits.
      const player = template.includes('{id}') ? key : newKey();
      const token = template.startsWith('/api/admin') ? server.adminToken : player;
      const response = await fetch(server.url + path, {
        method: method.toUpperCase(),
        headers: { ...headers, authorization: authorization ?? `Bearer ${token}` },
        body,
      });
      const text = await response.text();
      const exchange = JSON.stringify([method, path, headers, text, body]).slice(0, 800);
      expect(response.status, exchange).toBeLessThan(500);
      if (!response.ok) expect(ErrorReply.safeParse(JSON.parse(text)).success, exchange).toBe(true);
      statuses.add(response.status);
    }
  }
  // The requests get past validation, as well as failing it.
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400, 401, 404, 409, 422]));
});

test('no junk sent to a page or a card gets a 5xx', async ({ server }) => {
  const { id } = await botRun(server, { game: 'dungeon' });
  const requests = fc.tuple(
    fc.constantFrom('/r/@', '/r/@/card.png', '/r/@/__data.json', '/r/@/', '/play/@', '/@', '/?@'),
    fc.oneof({ weight: 5, arbitrary: junkSegment }, fc.constant(id)),
    fc.constantFrom('GET', 'GET', 'GET', 'HEAD', 'POST', 'PUT', 'DELETE', 'OPTIONS'),
    junkHeaders,
  );
  const statuses = new Set();
  for (const [template, segment, method, headers] of fc.sample(requests, settings(200))) {
    const path = template.replace('@', segment);
    const body = method.startsWith('P') ? segment : undefined;
    const response = await fetch(server.url + path, { method, headers, body, redirect: 'manual' });
    await response.arrayBuffer();
    expect(response.status, JSON.stringify([method, path, headers])).toBeLessThan(500);
    statuses.add(response.status);
  }
  // Some requests reach a page, so the junk is not all turned away at the door.
  expect([...statuses]).toEqual(expect.arrayContaining([200, 404]));
});
