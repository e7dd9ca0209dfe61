import { expect, onTestFinished, test } from 'vitest';
import { findRules } from '$lib/games/rulebook';
import { call, expectRefusal, finish, get, newKey, scoring, start } from './support/api';
import { inReferee } from './support/storage';

/** Releases a version 2 of the tally game, with code of its own: every point counts double. */
function releaseVersion2() {
  const game = findRules('pausable');
  const { rules } = game;
  const doubled = { ...rules, version: 2, score: (state) => 2 * state.points };
  Object.assign(game, { rules: doubled, oldRules: [rules] });
  onTestFinished(() => Object.assign(game, { rules, oldRules: undefined }));
}

/** Five points, which version 1 scores as 5 and version 2 as 10. */
const claiming = (score) => ({ ...scoring(5), score });

async function expectToScore(run, right, wrong) {
  expectRefusal(await run.send(claiming(wrong)), 422, 'score_mismatch');
  expect((await run.send(claiming(right))).body.result.score).toBe(right);
}

test('a new run plays the new version', async () => {
  releaseVersion2();
  const run = await start();
  await expectToScore(run, 10, 5);
  expect((await get(`/runs/${run.id}`)).replay.version).toBe(2);
});

test.each([1, 2, undefined])(
  "a challenge plays its source's version of the rules, from a page at version %s",
  async (version) => {
    const source = await finish(3);
    releaseVersion2();
    const run = await start({ challenge: source.id, version });
    expect(run.version).toBe(1);
    await expectToScore(run, 5, 10);
  },
);

test("a daily keeps the version that was dealt to the day's first player", async () => {
  await start({ mode: 'daily' });
  releaseVersion2();
  await expectToScore(await start({ mode: 'daily' }), 5, 10);
});

test('a run that was open during the release ends under its own version', async () => {
  const run = await start();
  await run.send({ from: 0, to: 1, inputs: [[0, 5]], score: 5 });
  releaseVersion2();
  await inReferee(run, ({ kv }) => {
    const saved = kv.get('run');
    delete saved.play.cache;
    kv.put('run', saved);
  });
  const { body } = await run.send({ from: 1, to: 2, inputs: [[1, 0]], score: 5 });
  expect(body.result).toMatchObject({ score: 5, status: 'ranked' });
});

test('a page that lacks the version is told to reload', async () => {
  releaseVersion2();
  const source = await start();
  await source.send(claiming(10));
  for (const request of [{}, { mode: 'daily' }, { challenge: source.id }]) {
    const body = { game: 'pausable', version: 1, ...request };
    expectRefusal(await call('POST', '/runs', { key: newKey(), body }), 409, 'stale_client');
  }
});
