// Pauses that keep the seal, and what they must not buy, with the real games.
import { beforeEach, describe, expect, test } from 'vitest';
import { advance, begin } from '$lib/engine/advance';
import { QUIT } from '$lib/engine/log';
import { reseed } from '$lib/engine/reseeds';
import { COUNTDOWN_MS, MS_PER_TICK, TICKS_PER_SECOND } from '$lib/engine/time';
import { verify } from '$lib/engine/verify';
import { findRules } from '$lib/games/rulebook';
import { playerRandom, SKILLS } from '../bots/bot';
import { seedDealing } from '../honest/dealing';
import { call, expectRefusal, get, start } from './support/api';
import { pass, SECOND } from './support/clock';
import { skilled } from './support/real-games';
import { ringAlarm } from './support/storage';

const GAMES = ['colorstack', 'char-invaders', 'kids-vs-icecream'];
const TEN_MINUTES = 600 * SECOND;

const dealing = playerRandom(0);
beforeEach(() => seedDealing(dealing));

/** A page that plays a run piece by piece. Each `play` gives a chunk, and lets no time pass. */
async function sitDown(order = {}) {
  const run = await start({ game: 'char-invaders', ...order });
  const { rules } = findRules(run.game);
  const bot = skilled(run.game, SKILLS.fair);
  const progress = begin(rules, run.setup);
  let { setup } = run;
  let pausedMs = 0;

  function play(seconds, quits = false) {
    const [from, inputs] = [progress.tick, []];
    const step = (actions) => {
      const written = actions.map((action) => [progress.tick, action]);
      inputs.push(...written);
      advance(rules, progress, written, progress.tick + 1);
    };
    while (progress.tick < from + seconds * TICKS_PER_SECOND && !progress.ending) {
      step(bot(progress.state, progress.tick));
    }
    if (quits && !progress.ending) step([QUIT]);
    return { from, to: progress.tick, inputs, score: rules.score(progress.state) };
  }
  function idle(ms) {
    pass(ms);
    pausedMs += ms;
  }
  /** Sends a chunk once it has been played at `speed`, and calls any lost time a pause. */
  function send(chunk, { speed = 1, ...fields } = {}) {
    const playedMs = Math.round((chunk.to - chunk.from) * MS_PER_TICK);
    pass(playedMs);
    idle(playedMs / speed - playedMs);
    return run.send({ ...chunk, pausedMs, ...fields });
  }
  const askForSeed = (tick = progress.tick) =>
    call('POST', `/runs/${run.id}/resume`, { key: run.key, body: { tick } });
  async function resume() {
    const { seed } = (await askForSeed()).body;
    setup = reseed(rules, setup, progress.state, seed);
    idle(COUNTDOWN_MS);
  }
  async function pauseAfter(seconds, { ms = TEN_MINUTES, speed = 1 } = {}) {
    expect((await send(play(seconds), { paused: true, speed })).status).toBe(200);
    idle(ms);
  }
  const finish = async (seconds = 15, fields = {}) =>
    (await send(play(seconds, true), fields)).body.result;
  return { ...run, rules, progress, play, idle, send, askForSeed, resume, pauseAfter, finish };
}

describe.for(GAMES)('in %s', (game) => {
  test('three pauses of ten minutes keep the seal, and the replay has their seeds', async () => {
    const page = await sitDown({ game });
    for (let pauses = 0; pauses < 3; pauses++) {
      await page.pauseAfter(5);
      await page.resume();
    }
    const result = await page.finish();
    expect(result).toMatchObject({ unbroken: true, pauses: 3, breakMs: 3 * COUNTDOWN_MS });
    const { replay, pauses } = await get(`/runs/${page.id}`);
    expect([pauses, replay.setup.reseeds.length]).toEqual([3, 3]);
    expect(verify(page.rules, replay).state).toEqual(page.progress.state);
  });

  test('what was played ahead in a pause is refused after it', async () => {
    const page = await sitDown({ game });
    await page.pauseAfter(5);
    const ahead = page.play(90, true);
    await page.askForSeed(ahead.from);
    expect((await page.send(ahead)).status).toBe(422);
  });

  test('half speed behind a pause has no seal', async () => {
    const page = await sitDown({ game });
    await page.pauseAfter(15, { ms: 0, speed: 0.5 });
    await page.resume();
    expect(await page.finish()).toMatchObject({ unbroken: false });
  });
});

test.for([
  ['was never asked for', false],
  ['never arrived', true],
])('play with the old seed, when a fresh one %s, ranks with no seal', async ([, asks]) => {
  const page = await sitDown();
  await page.pauseAfter(5);
  if (asks) await page.askForSeed();
  const result = await page.finish(15, { seedsTaken: 0 });
  expect(result).toMatchObject({ status: 'ranked', unbroken: false, breakMs: TEN_MINUTES });
  expect((await get(`/runs/${page.id}`)).replay.setup).toEqual(page.setup);
});

test('a pause gives no head start to play that is sent too soon after it', async () => {
  const page = await sitDown();
  await page.pauseAfter(5);
  await page.resume();
  const chunk = page.play(30, true);
  const reply = await call('POST', `/runs/${page.id}/inputs`, { key: page.key, body: chunk });
  expectRefusal(reply, 422, 'too_fast');
});

test.for([
  [4, 100, false],
  [4, 120, true],
  [15, 15, false],
])(
  '%i pauses a second apart, and %i s more, give the seal: %s',
  async ([pauses, more, unbroken]) => {
    const page = await sitDown();
    for (let pause = 0; pause < pauses; pause++) {
      await page.pauseAfter(1, { ms: 3 * SECOND });
      await page.resume();
    }
    expect(await page.finish(more)).toMatchObject({ status: 'ranked', pauses, unbroken });
  },
);

test('pauses count though they take no time and no seed, so none is a free checkpoint', async () => {
  const page = await sitDown();
  for (let pause = 0; pause < 4; pause++) await page.pauseAfter(3, { ms: 0 });
  expect(await page.finish()).toMatchObject({ breakMs: 0, pauses: 4, unbroken: false });
});

test('resuming twice at one tick gives one seed, and the first time stands', async () => {
  const page = await sitDown();
  const chunk = page.play(5);
  await page.send(chunk, { paused: true });
  const { seed } = (await page.askForSeed()).body;
  page.idle(60 * SECOND);
  await page.send({ ...chunk, from: chunk.to, inputs: [] }, { paused: true });
  expect((await page.askForSeed()).body.seed).toBe(seed);
  await page.resume();
  expect(await page.finish()).toMatchObject({ unbroken: false, pauses: 1 });
});

test('a seed is dealt only for a pause that the referee has heard of, to its player', async () => {
  const page = await sitDown();
  await page.send(page.play(5));
  expectRefusal(await page.askForSeed(), 409, 'out_of_step');
  await page.pauseAfter(0);
  expectRefusal(await page.askForSeed(7), 409, 'out_of_step');
  const { key } = await start();
  const body = { tick: page.progress.tick };
  expectRefusal(await call('POST', `/runs/${page.id}/resume`, { key, body }), 403, 'forbidden');
  await page.resume();
  expect(await page.finish()).toMatchObject({ unbroken: true });
  expectRefusal(await page.askForSeed(), 409, 'finished');
});

test('a pause is heard though its page never had the answer to the chunk before', async () => {
  const page = await sitDown();
  const [first, second] = [page.play(5), page.play(5)];
  await page.send(first);
  const both = { ...second, from: 0, inputs: [...first.inputs, ...second.inputs], paused: true };
  const rewritten = { ...both, inputs: both.inputs.slice(1) };
  const post = (body) => call('POST', `/runs/${page.id}/inputs`, { key: page.key, body });
  pass(5 * SECOND);
  expectRefusal(await post(rewritten), 409, 'out_of_step');
  expect((await post(both)).body).toEqual({ tick: second.to });
  page.idle(TEN_MINUTES);
  await page.resume();
  expect(await page.finish()).toMatchObject({ unbroken: true });
});

test('a run that ends in its pause, by End or by never coming back, keeps the seal', async () => {
  const [ends, leaves] = [await sitDown(), await sitDown()];
  await leaves.pauseAfter(0, { ms: 0 });
  await ends.pauseAfter(15);
  expect(await ends.finish(0)).toMatchObject({ status: 'ranked', unbroken: true });
  await leaves.resume();
  await leaves.pauseAfter(15);
  await ringAlarm(leaves);
  expect(await get(`/runs/${leaves.id}/summary`)).toMatchObject({ unbroken: true, pauses: 1 });
});

test('a daily has one setup for all, so it gets no seed and a pause costs the seal', async () => {
  const page = await sitDown({ mode: 'daily' });
  await page.pauseAfter(5);
  expectRefusal(await page.askForSeed(), 422, 'invalid_input');
  expect(await page.finish()).toMatchObject({ status: 'ranked', unbroken: false });
});

test("a challenge has the sender's fresh seeds, and none of its own", async () => {
  const sender = await sitDown();
  await sender.pauseAfter(5);
  await sender.resume();
  await sender.finish();
  const page = await sitDown({ challenge: sender.id });
  expect(page.setup).toEqual((await get(`/runs/${sender.id}`)).replay.setup);
  await page.pauseAfter(1, { ms: 0 });
  expectRefusal(await page.askForSeed(), 422, 'invalid_input');
  const result = await page.finish(20, { seedsTaken: 1 });
  expect([result.status, result.pauses]).toEqual(['ranked', 1]);
});
