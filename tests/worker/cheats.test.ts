import { beforeEach, describe, expect, test } from 'vitest';
import { QUIT } from '$lib/engine/log';
import { fireAction } from '$lib/games/kids-vs-icecream/rules/directions';
import { nthSeed, playerRandom, SKILLS } from '../bots/bot';
import { likeliestLetter } from '../bots/hangman';
import { holding } from '../bots/kids-vs-icecream';
import { seedDealing } from '../honest/dealing';
import { call, expectRefusal, get, newKey, start } from './support/api';
import { DAY, pass, SECOND } from './support/clock';
import { deliver, played, skilled } from './support/real-games';
import { everythingStored, inReferee, rows } from './support/storage';

const GAME = 'char-invaders';
const board = async (game = GAME, period = 'all') =>
  (await get(`/boards/${game}?period=${period}`)).entries;

/** A started run, with the chunks of a bot's play, none of them sent yet. */
async function prepare({ game = GAME, skill = SKILLS.expert, seconds = 30, ...order } = {}) {
  const run = await start({ game, ...order });
  return { ...run, chunks: played(run, skilled(game, skill), seconds) };
}

async function finish(order, speed) {
  const run = await prepare(order);
  return { ...run, result: (await deliver(run, run.chunks, speed)).body.result };
}

const move = (run, body, key = run.key) => call('POST', `/runs/${run.id}/moves`, { key, body });

const dealing = playerRandom(0);
beforeEach(() => seedDealing(dealing));

test('a forged score is refused, and only the true one ranks', async () => {
  const run = await prepare({ seconds: 15 });
  const [chunk] = run.chunks;
  expectRefusal(await deliver(run, [{ ...chunk, score: 999_999 }]), 422, 'score_mismatch');
  expect(await board()).toEqual([]);
  await run.send(chunk);
  expect(await board()).toMatchObject([{ score: chunk.score }]);
});

test("another's replay fits neither a new run nor, under another key, its own", async () => {
  const champion = await finish();
  const { inputs, ticks, score } = (await get(`/runs/${champion.id}`)).replay;
  const copy = { from: 0, to: ticks, inputs, score };
  const thief = await start({ game: GAME });
  expect((await deliver(thief, [copy])).status).toBe(422);
  expectRefusal(await champion.send(copy, thief.key), 403, 'forbidden');
  expect(await board()).toMatchObject([{ run: champion.id }]);
});

test("another's replay, copied into a challenge, reaches none of the game's boards", async () => {
  const champion = await finish();
  const thief = await start({ game: GAME, challenge: champion.id });
  expect((await deliver(thief, champion.chunks)).body.result.status).toBe('ranked');
  for (const period of ['all', 'week']) {
    expect(await board(GAME, period)).toMatchObject([{ run: champion.id }]);
  }
});

test('a chosen seed is refused as an option, and not dealt wherever else it is put', async () => {
  const seed = nthSeed(0);
  const ask = (body) => call('POST', '/runs', { key: newKey(), body: { game: GAME, ...body } });
  expectRefusal(await ask({ options: { seed } }), 422, 'invalid_options');
  expectRefusal(await ask({ mode: 'daily', options: { seed } }), 422, 'invalid_options');
  for (const body of [{ seed }, { setup: { seed } }]) {
    expect((await ask(body)).body.setup?.seed).not.toBe(seed);
  }
});

test('a finished run sent again gets the same answer, and does not count in a new week', async () => {
  const run = await finish();
  const before = await everythingStored(run);
  pass(7 * DAY - SECOND);
  for (const chunk of run.chunks) expect((await run.send(chunk)).body.result).toEqual(run.result);
  expect(await everythingStored(run)).toEqual(before);
  expect(await board(GAME, 'week')).toEqual([]);
});

test('rewritten history is refused, and the first telling stands', async () => {
  const run = await prepare({ skill: SKILLS.novice });
  const better = played(run, skilled(GAME, SKILLS.expert), 30);
  await deliver(run, run.chunks.slice(0, 1));
  expectRefusal(await run.send(better[0]), 409, 'out_of_step');
  await deliver(run, run.chunks.slice(1));
  expectRefusal(await run.send(better[1]), 409, 'out_of_step');
  const { replay } = await get(`/runs/${run.id}`);
  expect(replay.inputs).toEqual(run.chunks.flatMap((chunk) => chunk.inputs));
});

test('fast-forward is refused', async () => {
  const run = await prepare();
  expectRefusal(await deliver(run, run.chunks, 2), 422, 'too_fast');
  expect(await rows('runs')).toEqual([]);
});

test.for([50, 80])('two minutes at %i per cent speed do not rank', async (percent) => {
  const run = await finish({ seconds: 120 }, percent / 100);
  expect(run.chunks.at(-1).to).toBe(120 * 60);
  expect(run.result).toMatchObject({ status: 'unranked', reason: 'off_pace' });
  expect(await board()).toEqual([]);
});

describe('the seal', () => {
  test('goes to a run at full speed', async () => {
    expect((await finish()).result).toMatchObject({ status: 'ranked', breakMs: 0, unbroken: true });
  });

  /** Two sealed runs that score less than an expert's, the higher first. */
  async function weakRuns(order) {
    const weak = { skill: SKILLS.novice, seconds: 15, ...order };
    return [await finish(weak), await finish(weak)].sort((a, b) => b.result.score - a.result.score);
  }

  function expectBelow(sealed, run, entries) {
    expect(run.result.score).toBeGreaterThan(sealed[0].result.score);
    expect(entries).toMatchObject([
      ...sealed.map(({ id }) => ({ run: id, unbroken: true })),
      { run: run.id, rank: 3, unbroken: false },
    ]);
    expect(run.result).toMatchObject({ rank: 3, percentile: 0 });
  }

  const inHall = async () => (await get('/hall')).games.find(({ game }) => game === GAME);

  test.for([
    ['pauses', (count) => ({ pausedMs: count * 15 * SECOND })],
    ['waits', (count) => ({ waitedMs: count * 15 * SECOND })],
  ])(
    'is withheld from half speed hidden as %s, which stands below every sealed run',
    async ([, claim]) => {
      const sealed = await weakRuns();
      const run = await prepare();
      const chunks = run.chunks.map((chunk, index) => ({ ...chunk, ...claim(index + 1) }));
      const { result } = (await deliver(run, chunks, 0.5)).body;
      expect(result).toMatchObject({ status: 'ranked', breakMs: 30 * SECOND, unbroken: false });
      for (const period of ['all', 'week']) {
        expectBelow(sealed, { ...run, result }, await board(GAME, period));
      }
      expect((await inHall()).record.run).toBe(sealed[0].id);
      expect((await get('/hall/replays')).replays).toMatchObject([{ run: sealed[0].id }]);
    },
  );

  test('is withheld after one long pause at the start, in which the run was worked out', async () => {
    const run = await prepare();
    pass(60 * SECOND);
    const chunks = run.chunks.map((chunk) => ({ ...chunk, pausedMs: 60 * SECOND }));
    const { result } = (await deliver(run, chunks)).body;
    expect(result).toMatchObject({ status: 'ranked', breakMs: 60 * SECOND, unbroken: false });
  });

  test('is withheld from a rehearsed daily, which stands below every sealed one', async () => {
    const sealed = await weakRuns({ mode: 'daily' });
    const { key } = await start({ game: GAME, mode: 'daily' });
    pass(600 * SECOND);
    const run = await finish({ key, mode: 'daily' });
    expect(run.result).toMatchObject({ status: 'ranked', breakMs: 600 * SECOND, unbroken: false });
    expectBelow(sealed, run, await board(GAME, 'daily'));
    expect((await inHall()).daily.leader.run).toBe(sealed[0].id);
  });
});

test('an auto-clicker scores no more than holding the button', async () => {
  const game = 'kids-vs-icecream';
  const run = await start({ game });
  const clicker = () => Array(8).fill(fireAction(37));
  const { result } = (await deliver(run, played(run, clicker, 120))).body;
  expect(result.score).toBeGreaterThan(0);
  expect(result.score).toBeLessThanOrEqual(played(run, holding(37)(), 120).at(-1).score);
});

describe('an instant bot', () => {
  async function expectHeld(run, result) {
    expect(result).toMatchObject({ status: 'held' });
    expect(Object.keys(result).sort()).toEqual([
      'breakMs',
      'neededScore',
      'score',
      'status',
      'unbroken',
      'url',
    ]);
    expect(await rows('bests')).toEqual([]);
    const [{ hold }] = await rows('runs');
    expect(hold).toMatch(/^\w.+\.$/);
    const link = await get(`/runs/${run.id}`);
    expect(link.status).toBe('held');
    expect(JSON.stringify([link, await get('/me', run.key)])).not.toContain(hold);
  }

  test.for([
    ['char-invaders', 45],
    ['colorstack', 120],
    ['kids-vs-icecream', 600],
    ['maze', 30],
  ])('is held in %s, keeps its link, and is not told why', async ([game, seconds]) => {
    const run = await finish({ game, seconds, skill: SKILLS.perfect });
    await expectHeld(run, run.result);
  });

  test('is held in hangman', async () => {
    const run = await start({ game: 'hangman' });
    let sight = { seq: 0, view: run.view };
    while (!sight.result) {
      const action = likeliestLetter(sight.view).charCodeAt(0);
      sight = (await move(run, { seq: sight.seq, action })).body;
    }
    await expectHeld(run, sight.result);
  });

  test('is held in a daily', async () => {
    const run = await finish({ game: 'maze', mode: 'daily', skill: SKILLS.perfect });
    await expectHeld(run, run.result);
  });

  test('is still held when a repeat lifts off_pace', async () => {
    const run = await prepare({ game: 'maze', skill: SKILLS.perfect });
    const [first, last] = run.chunks;
    await deliver(run, [first]);
    pass(60 * SECOND);
    expect((await deliver(run, [last])).body.result.reason).toBe('off_pace');
    await expectHeld(run, (await run.send({ ...last, waitedMs: 60 * SECOND })).body.result);
  });

  test('is not held in a challenge, whose setup a person can rehearse', async () => {
    const { id: challenge } = await finish({ game: 'maze', seconds: 300 });
    const { result } = await finish({ game: 'maze', challenge, skill: SKILLS.perfect });
    expect(result.status).toBe('ranked');
  });
});

test('probing for the Hangman word shows nothing that was not paid for', async () => {
  const run = await start({ game: 'hangman' });
  const { word } = await inReferee(run, ({ kv }) => kv.get('run').setup);
  const { id, key } = run;
  const alphabet = Array.from({ length: 26 }, (_, index) => 65 + index);
  const replies = [
    run,
    await call('GET', `/runs/${id}`, { key }),
    await call('GET', `/runs/${id}/state`, { key }),
    await call('GET', '/me', { key }),
    await call('POST', '/runs', { key, body: { game: 'hangman', challenge: id } }),
    await run.send({ from: 0, to: 1, inputs: [[0, QUIT]], score: 0 }),
    await move(run, { seq: 0, action: QUIT }, newKey()),
    ...(await Promise.all(alphabet.map((action) => move(run, { seq: 9, action })))),
    ...(await Promise.all(alphabet.map((action) => move(run, { seq: 0, action })))),
  ];
  expect(JSON.stringify(replies)).not.toContain(word);
  const { seq, view } = (await move(run, { seq: 0 })).body;
  expect(seq).toBe(1);
  expect(new Set(view.pattern.replaceAll('_', '') + view.wrong).size).toBe(1);
});

test('a second daily attempt goes on with the first, or is refused once that is over', async () => {
  const run = await prepare({ mode: 'daily' });
  const again = () => call('POST', '/runs', { key: run.key, body: { game: GAME, mode: 'daily' } });
  await deliver(run, run.chunks.slice(0, 1));
  expect((await again()).body).toMatchObject({ id: run.id, tick: 15 * 60 });
  await deliver(run, run.chunks.slice(1));
  expectRefusal(await again(), 409, 'already_played');
  expect(await board(GAME, 'daily')).toHaveLength(1);
});

test('a flood of new runs is cut off at 30, writes nothing to D1, and stops nobody else', async () => {
  const key = newKey();
  const ask = () => call('POST', '/runs', { key, body: { game: GAME } });
  const replies = [];
  for (let count = 0; count < 40; count++) replies.push(await ask());
  expect(replies.filter(({ status }) => status === 201)).toHaveLength(30);
  expectRefusal(replies.at(-1), 429, 'rate_limited');
  expect(await rows('runs')).toEqual([]);
  expect((await finish()).result.status).toBe('ranked');
});
