import { expect, test } from 'vitest';
import { QUIT } from '$lib/engine/log';
import { call, expectRefusal, finish, get, newKey, start } from './support/api';
import { pass, SECOND } from './support/clock';
import { inReferee } from './support/storage';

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

test('`challengers` lists those who played against that very run', async () => {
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

test('every link of one challenge leads to one table, with its sender and a score of 0', async () => {
  const first = await finish(350);
  expect(await get(`/runs/${first.id}/table`, first.key)).toMatchObject({
    total: 1,
    you: { rank: 1 },
  });
  const answer = await finish(400, undefined, against(first));
  const loser = await finish(100, undefined, against(answer));
  const quitter = await start(against(loser));
  await quitter.send({ from: 0, to: 1, inputs: [[0, QUIT]], score: 0 });

  expect(loser.result.rank).toBe(3);
  for (const { id } of [first, answer, loser, quitter]) {
    expect(await runsOn(`/runs/${id}/table`)).toEqual([answer.id, first.id, loser.id, quitter.id]);
  }
  await call('DELETE', '/me', { key: first.key });
  expect(await runsOn(`/runs/${loser.id}/table`)).toEqual([answer.id, loser.id, quitter.id]);
});

test('a sender is told who answered last, and who leads', async () => {
  const first = await finish(350);
  await start(against(first));
  expect((await get('/hall', first.key)).challenges).toEqual([]);
  const answer = await finish(400, undefined, against(first));
  pass(SECOND);
  const last = await finish(10, undefined, against(answer));
  const news = [
    { table: first.id, run: first.id, leader: { run: answer.id }, latest: { run: last.id } },
  ];
  expect((await get('/hall', first.key)).challenges).toMatchObject(news);
  const { challenges, history } = await get('/me', first.key);
  expect(challenges).toMatchObject(news);
  expect(challenges[0].finishedAt).toBe(history[0].finishedAt);
});

test('in Hangman only a first try counts, for the sender too', async () => {
  async function play(order, wins) {
    const run = await start({ game: 'hangman', ...order });
    const { word } = await inReferee(run, ({ kv }) => kv.get('run').setup);
    const actions = wins ? [...new Set(word)].map((letter) => letter.codePointAt(0)) : [QUIT];
    pass(SECOND);
    let reply;
    for (const [seq, action] of actions.entries()) {
      reply = await call('POST', `/runs/${run.id}/moves`, { key: run.key, body: { seq, action } });
    }
    return { ...run, result: reply.body.result };
  }
  const first = await play({}, true);
  const opened = await start({ game: 'hangman', ...against(first) });
  const lost = await play({ key: opened.key, ...against(first) }, false);
  expect(lost.id).toBe(opened.id);
  for (const { key } of [lost, first]) {
    const again = await play({ key, ...against(lost) }, true);
    expect(again).toMatchObject({ repeat: true, result: { status: 'unranked', reason: 'repeat' } });
  }
  expect(await runsOn(`/runs/${first.id}/table`)).toEqual([first.id, lost.id]);
});
