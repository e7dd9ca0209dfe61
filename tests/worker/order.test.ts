// The one order of boards: sealed runs by score, then the others by score.
import { env } from 'cloudflare:test';
import { describe, expect, test } from 'vitest';
import { below, seedRandom } from '$lib/engine/random';
import { nthSeed } from '../bots/bot';
import { act, admin, onPlayer, onRun, scoresOn, see } from './support/admin';
import { finish, finishUnsealed, get, newKey } from './support/api';
import { DAY, pass, SECOND } from './support/clock';

const BOARD = '/boards/pausable';

test('entries, places, percentiles and neighbours agree with a plain sort of all runs', async () => {
  const random = seedRandom(nthSeed(2));
  const keys = Array.from({ length: 12 }, newKey);
  const runs = [];
  for (let count = 0; count < 24; count++) {
    // Few scores, so that some tie, and in several bands of the counts.
    const score = [5, 6, 255, 256, 700][below(random, 5)];
    const sealed = below(random, 3) === 0;
    const { id, key } = await (sealed ? finish : finishUnsealed)(score, keys[below(random, 12)]);
    runs.push({ id, key, score, sealed });
    pass(SECOND);
  }
  const ahead = (a, b) => b.sealed - a.sealed || b.score - a.score;
  const sorted = runs.toSorted(ahead);
  const rows = sorted.filter((run) => run === sorted.find(({ key }) => key === run.key));
  const ids = rows.map(({ id }) => id);
  expect(new Set(rows.map(({ sealed }) => sealed)).size).toBe(2);

  for (const [index, row] of rows.entries()) {
    const { entries, total, you, around } = await get(`${BOARD}?limit=100`, row.key);
    const lower = rows.filter((other) => ahead(row, other) < 0).length;
    const [best] = runs.filter(({ key }) => key === row.key).sort((a, b) => b.score - a.score);
    expect([entries.map(({ run }) => run), total]).toEqual([ids, ids.length]);
    expect(you).toMatchObject({ run: row.id, rank: index + 1, place: index + 1 });
    expect(you.percentile).toBe(Math.floor((100 * lower) / rows.length));
    expect((you.best ?? you).run).toBe(best.id);
    expect(around.map(({ run, rank }) => [run, rank])).toEqual(
      ids
        .map((id, at) => [id, at + 1])
        .filter((_, at) => at !== index && Math.abs(at - index) <= 2),
    );
  }
});

test("the operator's board, a challenge's table and its leader follow it", async () => {
  const sender = await finishUnsealed(80);
  await finishUnsealed(90, undefined, { challenge: sender.id });
  const sealed = await finish(10, undefined, { challenge: sender.id });
  await finish(5);
  expect(await scoresOn(`/runs/${sender.id}/table`)).toEqual([10, 90, 80]);
  expect((await get('/me', sender.key)).challenges).toMatchObject([{ leader: { run: sealed.id } }]);
  expect((await see('/boards/pausable/all')).entries).toMatchObject([{ score: 5 }, { score: 80 }]);
});

describe('a player with a higher unsealed run and a lower sealed one', () => {
  test('is told of a best by score, and of a rank only for their row', async () => {
    const key = newKey();
    const told = async (play, score) => {
      pass(SECOND);
      const { rank, best } = (await play(score, key)).result;
      return { rank, best };
    };
    expect(await told(finishUnsealed, 50)).toEqual({ rank: 1 });
    expect(await told(finish, 10)).toEqual({ rank: 1, best: false });
    expect(await told(finishUnsealed, 40)).toEqual({});
    expect(await told(finishUnsealed, 60)).toEqual({ best: true });
    expect(await told(finish, 70)).toEqual({ rank: 1 });
  });

  test('keeps the higher as their best, on their page and in the hall', async () => {
    const game = 'colorstack';
    const high = await finishUnsealed(90);
    const low = await finish(40, high.key);
    await finish(50);
    const [best, listed] = [high, low].map(({ id, result }) => ({ run: id, score: result.score }));
    expect((await get('/me', high.key)).bests).toMatchObject([{ ...best, rank: 2, listed }]);
    await env.DB.exec(`UPDATE bests SET board = '${game}/all' WHERE board = 'pausable/all'`);
    expect((await get('/hall', high.key)).games.find((each) => each.game === game)).toMatchObject({
      best: 90,
      record: { score: 50 },
    });
  });

  test('loses only the run that is hidden, and has both again after a ban or a clearing', async () => {
    const high = await finishUnsealed(90);
    const low = await finish(40, high.key);
    const own = async () => {
      const { you, total } = await get(BOARD, high.key);
      return [you.score, you.best?.score, total];
    };
    await onRun(high, 'hide');
    expect(await own()).toEqual([40, undefined, 1]);
    await onRun(high, 'restore');
    await onRun(low, 'hide');
    expect(await own()).toEqual([90, undefined, 1]);
    await onRun(low, 'restore');
    await onPlayer(low, 'ban');
    await onPlayer(low, 'unban');
    expect(await own()).toEqual([40, 90, 1]);
    const { clearing } = await act('/boards/pausable/all/clear');
    await act(`/acts/${clearing.id}/undo`);
    expect(await own()).toEqual([40, 90, 1]);
  });
});

test('pruning keeps the next run from before the seal, whatever unsealed runs beat it', async () => {
  const { key } = await finish(20);
  const best = await finish(30, key);
  await env.DB.exec('UPDATE runs SET unbroken = NULL');
  for (const score of [70, 80, 90]) await finishUnsealed(score, key);
  await onPlayer(best, 'ban');
  pass(3 * DAY);
  expect(await see('/spare-runs?days=1')).toEqual({ runs: 1 });
  await admin('DELETE', '/spare-runs?days=1');
  await onPlayer(best, 'unban');
  await onRun(best, 'hide');
  expect((await get(BOARD, key)).you).toMatchObject({ score: 20, best: { score: 90 } });
});
