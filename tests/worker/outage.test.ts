import { env, runInDurableObject } from 'cloudflare:test';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { QUIT } from '$lib/engine/log';
import { call, expectRefusal, get, scoring, start } from './support/api';
import { pass, SECOND } from './support/clock';
import {
  alarmOf,
  expectJustAfterMidnight,
  inReferee,
  keptBy,
  ringAlarm,
  rows,
} from './support/storage';

/** As over the day's quota: reads fail as well as writes. */
async function whileD1IsDown(work) {
  const batch = vi.spyOn(Object.getPrototypeOf(env.DB), 'batch');
  batch.mockRejectedValue(new Error('D1_ERROR: the daily limit is exceeded'));
  try {
    return await work();
  } finally {
    batch.mockRestore();
  }
}

test('with D1 down, a run starts, plays and resumes, and its score is only late', async () => {
  const run = await whileD1IsDown(async () => {
    expectRefusal(await call('GET', '/boards/pausable'), 503, 'unavailable');
    const run = await start();
    pass(SECOND);
    expect((await run.send({ from: 0, to: 60, inputs: [[0, 5]], score: 5 })).status).toBe(200);
    expect(await get(`/runs/${run.id}/state`, run.key)).toMatchObject({ tick: 60 });
    const ending = { from: 60, to: 61, inputs: [[60, QUIT]], score: 5 };
    expectRefusal(await run.send(ending), 503, 'unavailable');
    for (let retry = 0; retry < 12; retry++) await ringAlarm(run);
    return run;
  });
  expect(await rows('runs')).toEqual([]);
  await ringAlarm(run);
  expect((await get('/boards/pausable')).entries).toMatchObject([
    { run: run.id, score: 5, finishedAt: '2100-01-04T12:00:01.000Z' },
  ]);
});

test('with D1 down, a secret run is dealt and takes moves', () =>
  whileD1IsDown(async () => {
    const { id, key } = await start({ game: 'hangman' });
    const body = { seq: 0, action: 'E'.charCodeAt(0) };
    expect((await call('POST', `/runs/${id}/moves`, { key, body })).body.seq).toBe(1);
  }));

test("past D1's allowance, the retry waits for midnight, when an alarm can surely be set", async () => {
  const run = await start();
  await whileD1IsDown(() => run.send(scoring(5)));
  expectJustAfterMidnight(await alarmOf(run), Date.now());
  await ringAlarm(run);
  expect(await rows('runs')).toMatchObject([{ id: run.id, status: 'ranked' }]);
});

async function refuseAlarms(run) {
  await inReferee(run, (storage) => {
    const spy = vi.spyOn(Object.getPrototypeOf(storage), 'setAlarm');
    spy.mockRejectedValue(new Error('Exceeded allowed rows written'));
    onTestFinished(() => spy.mockRestore());
  });
}

test('a run that ends when no alarm can be set gets its verdict', async () => {
  const run = await start();
  await refuseAlarms(run);
  expect((await run.send(scoring(5))).body.result).toMatchObject({ status: 'ranked', rank: 1 });
});

test('with D1 down too, the alarm from its start still brings it there', async () => {
  const run = await start();
  await refuseAlarms(run);
  expectRefusal(await whileD1IsDown(() => run.send(scoring(5))), 503, 'unavailable');
  await ringAlarm(run);
  expect(await rows('runs')).toMatchObject([{ id: run.id, status: 'ranked' }]);
});

describe("with D1 and the referee's storage both out", () => {
  const OPENING = { from: 0, to: 1, inputs: [[0, 5]], score: 5 };
  const ENDING = { from: 1, to: 2, inputs: [[1, QUIT]], score: 5 };

  function refuse(owner, method) {
    const spy = vi.spyOn(Object.getPrototypeOf(owner), method).mockImplementation(() => {
      throw new Error('outage');
    });
    onTestFinished(() => spy.mockRestore());
    return () => spy.mockRestore();
  }

  /** Returns the function that brings it back. */
  const cutStorage = (run) =>
    inReferee(run, (storage) => {
      const mends = [refuse(storage, 'setAlarm'), refuse(storage.kv, 'put')];
      return () => mends.forEach((mend) => mend());
    });
  const cutD1 = () => refuse(env.DB, 'batch');

  /** A referee's waits take no time, and `meanwhile` happens during the third. */
  function skipWaits(meanwhile = () => {}) {
    let waits = 0;
    const spy = vi.spyOn(Object.getPrototypeOf(scheduler), 'wait');
    spy.mockImplementation(async () => void (++waits === 3 && meanwhile()));
    onTestFinished(() => spy.mockRestore());
  }

  /** As Cloudflare does: the alarm is gone, and the handler runs. */
  const ring = (run) =>
    runInDurableObject(env.REFEREE.getByName(run.id), async (referee, { storage }) => {
      await storage.deleteAlarm();
      return referee.alarm().then(
        () => 'done',
        () => 'threw',
      );
    });

  async function awaitingD1() {
    const run = await start();
    const mendD1 = cutD1();
    expectRefusal(await run.send(scoring(5)), 503, 'unavailable');
    return { run, mendD1, mendStorage: await cutStorage(run) };
  }

  test('a ringing alarm stays awake, and writes the verdict once D1 is back', async () => {
    const { run, mendD1 } = await awaitingD1();
    skipWaits(mendD1);
    await ring(run);
    expect(await rows('runs')).toMatchObject([{ id: run.id, status: 'ranked' }]);
  });

  test('a ringing alarm sets the next once the storage is back', async () => {
    const { run, mendD1, mendStorage } = await awaitingD1();
    skipWaits(mendStorage);
    expect(await ring(run)).toBe('done');
    mendD1();
    await ringAlarm(run);
    expect(await rows('runs')).toMatchObject([{ id: run.id, status: 'ranked' }]);
  });

  test('an alarm that outlasts neither throws, so that it is rung again', async () => {
    const { run, mendD1 } = await awaitingD1();
    skipWaits();
    expect(await ring(run)).toBe('threw');
    mendD1();
    await ring(run);
    expect(await rows('runs')).toMatchObject([{ id: run.id, status: 'ranked' }]);
  });

  test('a run that ends meanwhile reaches D1 once that is back, with no page', async () => {
    const run = await start();
    await cutStorage(run);
    skipWaits(cutD1());
    expectRefusal(await run.send(scoring(5)), 503, 'unavailable');
    await expect.poll(() => keptBy(run).then(() => rows('runs'))).toMatchObject([{ score: 5 }]);
  });

  test('a run that ends meanwhile is stored, with an alarm, once the storage is back', async () => {
    const run = await start();
    const mendD1 = cutD1();
    skipWaits(await cutStorage(run));
    expectRefusal(await run.send(scoring(5)), 503, 'unavailable');
    await expect.poll(() => keptBy(run)).toMatchObject([['run', { outcome: { score: 5 } }]]);
    mendD1();
    await ringAlarm(run);
    expect(await rows('runs')).toMatchObject([{ id: run.id, status: 'ranked' }]);
  });

  test("a word whose time runs out meanwhile is ended, and reaches D1 once that's back", async () => {
    const run = await start({ game: 'hangman' });
    vi.setSystemTime(await alarmOf(run));
    await cutStorage(run);
    skipWaits(cutD1());
    await ring(run);
    expect(await rows('runs')).toMatchObject([{ id: run.id, score: 0 }]);
  });

  test('with D1 back, an ending gets its verdict, and other play is not acknowledged', async () => {
    const run = await start();
    await cutStorage(run);
    expectRefusal(await run.send(OPENING), 503, 'unavailable');
    expect((await run.send(scoring(5))).body.result).toMatchObject({ status: 'ranked', rank: 1 });
  });

  test('the part of a run that was stored cannot lift the whole of it from off_pace', async () => {
    const run = await start();
    await run.send(OPENING);
    const before = await keptBy(run);
    pass(60 * SECOND);
    await run.send({ ...ENDING, to: 3, inputs: [[2, QUIT]] });
    // What a referee finds on waking, if the storage refused the ending.
    await inReferee(run, ({ kv }) => kv.put(...before[0]));
    await ringAlarm(run);
    expect(await rows('runs')).toMatchObject([{ ticks: 3, reason: 'off_pace' }]);
  });
});
