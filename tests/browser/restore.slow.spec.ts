import { test as base, expect } from '@playwright/test';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { verify } from '../../src/lib/engine/verify';
import { findRules } from '../../src/lib/games/rulebook';
import { exportSql, importSql } from '../durability/wrangler';
import { botRun, callAs, FIXTURE_HOST, readFixturePath as read } from './support/seeding';
import { Server } from './support/server';

const test = base.extend({
  /** Makes servers that have not been started. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find dependencies.
  newServer: async ({}, use) => {
    const servers = [];
    await use(() => servers[servers.push(new Server()) - 1]);
    for (const server of servers) await server.remove();
  },
});

// A migration without a fixture fails here. tests/durability/make-fixture.ts records one.
for (const migration of readdirSync('worker/migrations')) {
  test(`a database made at ${migration} migrates and still serves`, async ({ newServer }) => {
    const fixture = `tests/durability/fixtures/${migration}`;
    const replies = JSON.parse(readFileSync(fixture.replace(/sql$/, 'json'), 'utf8'));
    const server = newServer();
    importSql(server.data, fixture);
    await server.start();

    for (const [path, before] of Object.entries(replies)) {
      // A run's challengers were once read by a route of their own. They are on its table.
      if (path.endsWith('/challengers')) {
        const { entries } = await read(server, path.replace('challengers', 'table'));
        for (const { name, score, run, finishedAt } of before.entries) {
          expect(entries).toContainEqual(expect.objectContaining({ name, score, run, finishedAt }));
        }
        continue;
      }
      const reply = await read(server, path);
      expect(reply, path).toMatchObject(before);
      if (!before.replay) continue;
      verify(findRules(reply.game).rules, reply.replay);
      expect((await fetch(`${server.url}/r/${reply.id}`)).status).toBe(200);
    }
    expect(await botRun(server, {})).toMatchObject({ rank: expect.any(Number) });
  });
}

test('a copied folder and an SQL export each restore the scores and the clubs', async ({
  newServer,
}) => {
  const [original, copied, imported] = [newServer(), newServer(), newServer()];
  await original.start();
  const { id, key, replay, score } = await botRun(original, { name: "O'Neil" });
  const open = await callAs(original, key, 'POST', 'runs', { game: 'dungeon' });
  const asHost = (method, path, body) => callAs(original, FIXTURE_HOST, method, path, body);
  const { code } = await asHost('POST', 'clubs', { name: '5b', memberName: 'Teacher' });
  // The longest list there can be, which must not make a statement too long to restore.
  const spell = (number) => [...String(number)].map((digit) => 'ABCDEFGHIJ'[digit]).join('');
  const lines = Array.from({ length: 500 }, (_, at) => `${spell(100 + at)} = ${'猫'.repeat(120)}`);
  const words = await asHost('PUT', `clubs/${code}/words`, { text: lines.join('\n') });
  const closesAt = new Date(Date.now() + 600_000).toISOString();
  const round = await asHost('POST', `clubs/${code}/rounds`, { game: 'dungeon', closesAt });
  const inRound = await botRun(original, { game: 'dungeon', key: FIXTURE_HOST, round: round.id });
  await original.stop();

  cpSync(original.data, copied.data, { recursive: true });
  exportSql(original.data, `${original.data}/backup.sql`);
  importSql(imported.data, `${original.data}/backup.sql`);

  for (const server of [copied, imported]) {
    await server.start();
    expect(await read(server, `runs/${id}`)).toMatchObject({ name: "O'Neil", replay });
    const { entries } = await read(server, 'boards/colorstack');
    expect(entries).toMatchObject([{ run: id, score }]);
    expect((await read(server, `clubs/${code}/words`)).words).toHaveLength(500);
    expect(await read(server, `clubs/${code}/words`)).toEqual(words);
    expect((await read(server, `rounds/${round.id}`)).entries).toMatchObject([{ run: inRound.id }]);
  }
  const resume = (server) => callAs(server, key, 'GET', `runs/${open.id}/state`);
  expect(await resume(copied)).toMatchObject({ setup: open.setup });
  expect(await resume(imported)).toMatchObject({ error: { code: 'not_found' } });
});
