import { env } from 'cloudflare:test';
import { expect, onTestFinished, test, vi } from 'vitest';
import { QUIT } from '$lib/engine/log';
import { call, expectRefusal, get, scoring, start } from './support/api';
import { pass, SECOND } from './support/clock';
import { alarmOf, expectJustAfterMidnight, inReferee, ringAlarm, rows } from './support/storage';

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
