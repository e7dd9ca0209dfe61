import { env, runInDurableObject } from 'cloudflare:test';
import { describe, expect, test, vi } from 'vitest';
import { QUIT } from '$lib/engine/log';
import { sha256 } from '../../worker/random';
import { expectRefusal, finish, get, newKey, scoring, start } from './support/api';
import { DAY, pass, SECOND } from './support/clock';
import {
  alarmOf,
  expectJustAfterMidnight,
  inReferee,
  keptBy,
  ringAlarm,
  rows,
  whileD1Fails,
} from './support/storage';
import { IDLE } from './support/tally';

const OPENING = { from: 0, to: 1, inputs: [[0, 5]], score: 5 };
const ENDING = { from: 1, to: 2, inputs: [[1, QUIT]], score: 5 };

describe('pace', () => {
  /** Thirty seconds of play, in two chunks. */
  const HALVES = [
    { from: 0, to: 900, inputs: [[0, 5]], score: 5 },
    { from: 900, to: 1800, inputs: [[1799, QUIT]], score: 5 },
  ];

  async function play(game, seconds, claims = {}) {
    const run = await start({ game });
    pass(seconds[0] * SECOND);
    await run.send(HALVES[0]);
    pass(seconds[1] * SECOND);
    return { run, result: (await run.send({ ...HALVES[1], ...claims })).body.result };
  }

  test.each([
    ['real time ranks', 'pausable', [15, 15], {}, 'ranked'],
    ['half speed does not rank', 'pausable', [30, 30], {}, 'off_pace'],
    ['80 % speed does not rank', 'pausable', [18.75, 18.75], {}, 'off_pace'],
    // The limit is 4 s, and 2 % of the 15 s played.
    ['4.29 s of lag ranks', 'pausable', [15, 19.29], {}, 'ranked'],
    ['4.31 s of lag does not rank', 'pausable', [15, 19.31], {}, 'off_pace'],
    ['a lead cannot be saved up', 'pausable', [13, 20], {}, 'off_pace'],
    ['a late chunk is made good by the next', 'pausable', [25, 5], {}, 'ranked'],
    [
      'a long pause, timed 1 % short, ranks',
      'pausable',
      [15, 621],
      { pausedMs: 600_000 },
      'ranked',
    ],
    ['a wait for the network ranks', 'running', [15, 75], { waitedMs: 60_000 }, 'ranked'],
    ['a running clock has no pauses', 'running', [15, 75], { pausedMs: 60_000 }, 'off_pace'],
  ])('%s', async (_, game, seconds, claims, verdict) => {
    const { result } = await play(game, seconds, claims);
    expect(result.reason ?? result.status).toBe(verdict);
    expect((await get(`/boards/${game}`)).entries).toHaveLength(verdict === 'ranked' ? 1 : 0);
  });

  test('play may be ahead by 2 s and 3 %, and no more', async () => {
    const run = await start();
    pass(100 * SECOND);
    const until = (to) => run.send({ from: 0, to, inputs: [], score: 0 });
    expectRefusal(await until(105 * 60 + 1), 422, 'too_fast');
    expect((await until(105 * 60 - 1)).status).toBe(200);
  });

  test('turns are not timed', async () => {
    const run = await start({ game: 'turns' });
    const inputs = Array.from({ length: 1000 }, (_, tick) => [tick, tick ? IDLE : 5]);
    await run.send({ from: 0, to: 1000, inputs, score: 5 });
    pass(30 * DAY);
    const { body } = await run.send({ from: 1000, to: 1001, inputs: [[1000, QUIT]], score: 5 });
    expect(body.result.status).toBe('ranked');
  });

  test('a repeat that owns up to the wait lifts off_pace, and keeps the finishing time', async () => {
    const { run, result } = await play('pausable', [15, 75]);
    expect(result.reason).toBe('off_pace');
    pass(3 * SECOND);
    const { body } = await run.send({ ...HALVES[1], waitedMs: 63_000 });
    expect(body.result).toEqual({
      ...{ score: 5, status: 'ranked', rank: 1, url: result.url },
      ...{ percentile: 0, breakMs: 60_000, unbroken: false },
    });
    expect((await get(`/runs/${run.id}`)).finishedAt).toBe('2100-01-04T12:01:30.000Z');
  });

  test('a stale repeat cannot take a rank away', async () => {
    const { run } = await play('pausable', [15, 15]);
    pass(60 * SECOND);
    expect((await run.send(HALVES[1])).body.result.status).toBe('ranked');
  });
});

describe('silence', () => {
  test.each([
    ['pausable', 7],
    ['turns', 90],
  ])('a %s run is quit and recorded after %i silent days', async (game, days) => {
    const run = await start({ game });
    pass(SECOND);
    await run.send(OPENING);
    const due = Date.now() + days * DAY;
    await inReferee(run, (storage) => storage.setAlarm(due - 1));
    await ringAlarm(run);
    expect(await rows('runs')).toEqual([]);
    expectJustAfterMidnight(await alarmOf(run), due);
    await ringAlarm(run);
    expect(await get(`/runs/${run.id}`)).toMatchObject({
      status: 'ranked',
      replay: { score: 5, ticks: 2, inputs: [...OPENING.inputs, ...ENDING.inputs] },
    });
    expect([await keptBy(run), await alarmOf(run)]).toEqual([[], null]);
  });

  test('a run with no inputs is dropped', async () => {
    const run = await start();
    await ringAlarm(run);
    expect([await keptBy(run), await alarmOf(run), await rows('runs')]).toEqual([[], null, []]);
  });

  test('the last chunk still gets its answer once the storage is freed', async () => {
    const run = await finish(5);
    await ringAlarm(run);
    expect(await keptBy(run)).toEqual([]);
    expect((await run.send(scoring(5))).body).toEqual({ tick: 2, result: run.result });
    expectRefusal(await run.send(scoring(6)), 409, 'out_of_step');
    expectRefusal(await run.send(scoring(5), newKey()), 403, 'forbidden');
  });
});

describe('the cached state', () => {
  async function scoreAfterTampering(changes, score) {
    const run = await start();
    await run.send(OPENING);
    await inReferee(run, ({ kv }) => {
      const saved = kv.get('run');
      Object.assign(saved.play.cache, changes).progress.state.points = 99;
      kv.put('run', saved);
    });
    return (await run.send({ ...ENDING, score })).body.result.score;
  }

  test('is used by the build that wrote it', async () => {
    expect(await scoreAfterTampering({}, 99)).toBe(99);
  });

  test('is rebuilt from the log after a deploy', async () => {
    expect(await scoreAfterTampering({ build: 'an earlier build' }, 5)).toBe(5);
  });
});

describe('while D1 fails', () => {
  test('a better verdict that came during the write of a worse one is still written', async () => {
    const run = await start();
    const playerId = await sha256(run.key);
    pass(10 * SECOND);
    await runInDurableObject(env.REFEREE.getByName(run.id), async (referee) => {
      const database = Object.getPrototypeOf(env.DB);
      const { batch } = database;
      const spy = vi.spyOn(database, 'batch').mockImplementationOnce(async (statements) => {
        spy.mockRejectedValueOnce(new Error('outage'));
        await referee.submit(run.id, playerId, { ...scoring(5), waitedMs: 10 * SECOND });
        return batch.call(env.DB, statements);
      });
      await referee.submit(run.id, playerId, scoring(5));
      spy.mockRestore();
    });
    expect(await rows('runs')).toMatchObject([{ reason: 'off_pace' }]);
    await ringAlarm(run);
    expect(await rows('runs')).toMatchObject([{ status: 'ranked' }]);
  });

  test('the reply is a 503 with nothing half written, until a repeat gets through', async () => {
    const run = await start();
    await whileD1Fails(async () => expectRefusal(await run.send(scoring(5)), 503, 'unavailable'));
    expect([await rows('runs'), await rows('log_parts')]).toEqual([[], []]);
    expect((await run.send(scoring(5))).body.result).toMatchObject({ score: 5, rank: 1 });
  });

  test('the alarm keeps trying with no browser, however long it takes', async () => {
    const run = await start();
    await whileD1Fails(async () => {
      await run.send(scoring(5));
      await ringAlarm(run);
      await inReferee(run, (storage) => storage.setAlarm(Date.now() + 30 * DAY));
      await ringAlarm(run);
    });
    await ringAlarm(run);
    expect((await get('/boards/pausable')).entries).toMatchObject([
      { run: run.id, score: 5, finishedAt: '2100-01-04T12:00:00.000Z' },
    ]);
  });
});
