// Records a database at the newest schema version, with what its links and boards say:
// npm run build && npx tsx tests/durability/make-fixture.ts
import { readdirSync, writeFileSync } from 'node:fs';
import {
  botRun,
  callAs,
  emptyRun,
  FIXTURE_HOST,
  readFixturePath,
} from '../browser/support/seeding';
import { Server } from '../browser/support/server';
import { exportSql } from './wrangler';

const fixture = `tests/durability/fixtures/${readdirSync('worker/migrations').sort().at(-1)}`;
const server = new Server();
await server.start();

const ada = await botRun(server, { game: 'dungeon', name: 'Ada', score: 150 });
const runs = [
  ada,
  await botRun(server, { game: 'dungeon', key: ada.key }),
  await botRun(server, { game: 'dungeon', name: "Зоя O'Neil; 🦊", score: 50 }),
  await botRun(server, { game: 'colorstack' }),
  { id: await emptyRun(server, 'hangman') },
  await botRun(server, { game: 'dungeon', name: 'Challenger', challenge: ada.id }),
  await botRun(server, { game: 'dungeon', name: 'Daily', mode: 'daily' }),
  await botRun(server, { game: 'dungeon', name: 'Erased' }),
];
await callAs(server, runs.at(-1).key, 'DELETE', 'me');

// Its host's key is known, so that a test can read the club as a member.
const asHost = (method, path, body?) => callAs(server, FIXTURE_HOST, method, path, body);
const { code } = await asHost('POST', 'clubs', { name: 'Клуб 5б', memberName: 'Teacher' });
await callAs(server, ada.key, 'POST', `clubs/${code}/members`, { name: "李雷 O'Neil" });
await asHost('PUT', `clubs/${code}/words`, { text: "cat = it's small; мачка" });
const closesAt = new Date(Date.now() + 60_000).toISOString();
const round = await asHost('POST', `clubs/${code}/rounds`, { game: 'dungeon', closesAt });
await botRun(server, { game: 'dungeon', key: ada.key, round: round.id });

const paths = [
  `rounds/${round.id}`,
  `clubs/${code}/words`,
  `clubs/${code}/table?month=${round.opensAt.slice(0, 7)}`,
  ...runs.map(({ id }) => `runs/${id}`),
  `runs/${ada.id}/table`,
  ...['boards/dungeon', 'boards/colorstack'],
];
const replies = {};
for (const path of paths) {
  const reply = await readFixturePath(server, path);
  // A replay is hidden only for its day, and a message may be reworded.
  if (reply.opensAt && reply.mode) reply.opensAt = reply.replay = undefined;
  if (reply.error) delete reply.error.message;
  replies[path] = reply;
}

await server.stop();
exportSql(server.data, fixture);
writeFileSync(fixture.replace(/sql$/, 'json'), `${JSON.stringify(replies)}\n`);
await server.remove();
