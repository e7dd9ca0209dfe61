import { expect, test } from 'vitest';
import { QUIT } from '$lib/engine/log';
import { see } from './support/admin';
import { call, expectRefusal, finish, get, newKey, start } from './support/api';
import { DAY, pass } from './support/clock';
import { inReferee } from './support/storage';

const DAILY = { mode: 'daily' };

test('a streak is the days in a row with any daily, and lasts until today is over', async () => {
  const key = newKey();
  const streak = async () => (await get('/hall', key)).streak;
  await finish(5, key);
  expect(await streak()).toBe(0);
  await finish(5, key, DAILY);
  await finish(5, key, { ...DAILY, game: 'turns' });
  expect(await streak()).toBe(1);
  pass(DAY);
  expect(await streak()).toBe(1);
  await (await start({ key, ...DAILY })).send({ from: 0, to: 1, inputs: [[0, QUIT]], score: 0 });
  pass(DAY + 1);
  expect((await get('/me', key)).streak).toBe(2);
  expect(await see('/spare-runs?days=1')).toEqual({ runs: 0 });
  pass(DAY);
  expect(await streak()).toBe(0);
});

test('each game with a daily is featured in turn', async () => {
  const { games } = await get('/hall');
  const featured = [];
  for (let day = 0; day < games.length; day++, pass(DAY))
    featured.push((await get('/hall')).featured);
  expect(featured.sort()).toEqual(games.map(({ game }) => game).sort());
});

test('history pages back, through runs that ended in one moment', async () => {
  const key = newKey();
  const ids = [];
  for (let score = 1; score <= 5; score++) ids.push((await finish(score, key)).id);
  const pages = [await get('/me/runs?limit=2', key)];
  while (pages.at(-1).next)
    pages.push(await get(`/me/runs?limit=2&after=${pages.at(-1).next}`, key));
  expect(pages.map(({ runs }) => runs.length)).toEqual([2, 2, 1]);
  expect(pages.flatMap(({ runs }) => runs.map(({ run }) => run)).sort()).toEqual(ids.sort());
  expectRefusal(await call('GET', '/me/runs?after=soon', { key }), 422, 'invalid_request');
});

test("Hangman's daily is one word for all, which asking again does not give away", async () => {
  const order = { game: 'hangman', ...DAILY };
  const [first, second] = [await start(order), await start(order)];
  const wordOf = (run) => inReferee(run, ({ kv }) => kv.get('run').setup.word);
  const word = await wordOf(first);
  expect(await wordOf(second)).toBe(word);

  const { id, key } = first;
  const move = (seq, action) => call('POST', `/runs/${id}/moves`, { key, body: { seq, action } });
  await move(0, word.codePointAt(0));
  const again = await start({ key, ...order });
  expect(again).toMatchObject({ id, tick: 1 });
  expect(JSON.stringify(again)).not.toContain(word);
  await move(1, QUIT);
  expect(JSON.stringify(await get(`/runs/${id}`))).not.toContain(word);

  const body = { ...order, options: { length: 6 } };
  expectRefusal(await call('POST', '/runs', { key: newKey(), body }), 422, 'invalid_options');
});
