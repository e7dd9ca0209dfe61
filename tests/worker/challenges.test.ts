import { expect, test } from 'vitest';
import { call, expectRefusal, finish, get, newKey, start } from './support/api';

const against = ({ id }) => ({ mode: 'challenge', challenge: id });
const ask = (body) => call('POST', '/runs', { key: newKey(), body: { game: 'pausable', ...body } });
const runsOn = async (path) => (await get(path)).entries.map(({ run }) => run);

test("challengers play the source's setup, and rank on its own table alone", async () => {
  const source = await finish(5);
  const weak = await finish(3, undefined, against(source));
  const strong = await finish(900, undefined, against(source));
  expect(strong).toMatchObject({ setup: source.setup, result: { status: 'ranked', rank: 1 } });
  expect(await runsOn(`/runs/${source.id}/challengers`)).toEqual([strong.id, weak.id]);
  for (const period of ['all', 'week']) {
    expect(await runsOn(`/boards/pausable?period=${period}`)).toEqual([source.id]);
  }
  expect((await get('/me', strong.key)).bests).toEqual([]);
  expect(await get(`/runs/${strong.id}`)).toMatchObject(against(source));
});

test('a run that is sent back has a table of its own', async () => {
  const source = await finish(5);
  const reply = await finish(6, undefined, against(source));
  const rematch = await finish(7, source.key, against(reply));
  expect(rematch.setup).toEqual(source.setup);
  expect(await runsOn(`/runs/${reply.id}/challengers`)).toEqual([rematch.id]);
  expect(await runsOn(`/runs/${source.id}/challengers`)).toEqual([reply.id]);
});

test('a challenge that makes no sense is refused, with the cause', async () => {
  const source = await finish(5);
  expectRefusal(await ask({ mode: 'challenge' }), 422, 'invalid_options');
  expectRefusal(await ask({ ...against(source), mode: 'ranked' }), 422, 'invalid_options');
  expectRefusal(await ask({ ...against(source), game: 'running' }), 422, 'invalid_options');
  expectRefusal(await ask(against(await start())), 404, 'not_found');
  await call('DELETE', '/me', { key: source.key });
  expectRefusal(await ask(against(source)), 410, 'gone');
});
