import { env } from 'cloudflare:test';
import { expect, test } from 'vitest';
import { madeUpNameText } from '../../src/lib/languages/made-up-names';
import { loadSpeaker } from '../../src/lib/languages/speaker';
import { sha256 } from '../../worker/random';
import { find, onPlayer } from './support/admin';
import { call, finish, get, newKey, rename } from './support/api';
import { rows, withRowsRead } from './support/storage';

const namesFound = async (name) => (await find(name)).players.map(({ displayName }) => displayName);

test('a player is found by the start of their name, in any case or script', async () => {
  const searches = {
    Љубе: 'ЉУБ',
    Straße: 'strasse',
    İpek: 'ipek',
    'Zoë O’Neil': "zoe o'n",
    Οδυσσέας: 'ΟΔΥΣ',
    福田: '福',
    '🦊🦊': '🦊',
    '%_': '%',
  };
  for (const name of Object.keys(searches)) await rename(newKey(), name);
  for (const [name, typed] of Object.entries(searches)) {
    expect(await namesFound(typed)).toEqual([name]);
  }
});

test('a player who is found can be acted on, and only their present name finds them', async () => {
  const run = await finish(9);
  await rename(run.key, 'Ada');
  await onPlayer(run, 'ban');
  expect((await find('ada')).players).toEqual([
    { id: await sha256(run.key), name: 'Ada', displayName: 'Ada', banned: true, lastRun: run.id },
  ]);
  await rename(run.key, 'Bo');
  expect([await namesFound('ada'), await namesFound('bo')]).toEqual([[], ['Bo']]);
  await onPlayer(run, 'reset-name');
  expect(await namesFound('bo')).toEqual([]);
  await rename(run.key, 'Cy');
  await call('DELETE', '/me', run);
  expect(JSON.stringify(await rows('players'))).not.toMatch(/cy/i);
});

test('an unnamed player is found by their made-up name, until they choose one', async () => {
  const run = await finish(9);
  const { displayName } = await get('/me', run.key);
  const [{ players }, reads] = await withRowsRead(() => find(displayName.toLowerCase()));
  expect(players).toMatchObject([{ displayName, lastRun: run.id, banned: false }]);
  expect(reads).toBeLessThan(4200);
  await rename(run.key, 'Ada');
  expect(await namesFound(displayName)).toEqual([]);
});

test('a made-up name is found as a page in any language shows it', async () => {
  const { displayName } = await get('/me', (await finish(9)).key);
  for (const language of ['de', 'mk', 'zh']) {
    const shown = madeUpNameText(displayName, (await loadSpeaker(language)).say);
    expect(shown).not.toBe(displayName);
    expect(await namesFound(shown), shown).toContain(displayName);
  }
});

test('older names are indexed 1,000 a search, and the reply says when some are left', async () => {
  await env.DB.prepare(
    `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1200)
    INSERT INTO players (id, name) SELECT printf('%064x', n), 'Зоя ' || n FROM numbers`,
  ).run();
  const [first, indexingReads] = await withRowsRead(() => find('зоя'));
  expect(first).toMatchObject({ more: true, incomplete: true });
  expect(indexingReads).toBeLessThan(6000);
  expect(await find('зоя 1200')).toMatchObject({
    players: [{ name: 'Зоя 1200' }],
    incomplete: false,
  });
  const [{ players }, reads] = await withRowsRead(() => find('зоя'));
  expect(players).toHaveLength(50);
  expect(reads).toBeLessThan(300);
});
