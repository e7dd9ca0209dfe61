import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { newRun } from '$lib/client/run/run';
import { ApiError, withRetries } from '$lib/client/server/api';
import { ChunkUploader } from '$lib/client/server/chunk-uploader';
import { MoveUploader } from '$lib/client/server/move-uploader';
import { below, nextWord } from '$lib/engine/random';
import { playerRandom } from '../bots/bot';

const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const never = () => new Promise(() => {});
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Settles as `reply` does, unless the timeout comes first, as in the page's `send`. */
const within = (timeoutMs, reply) =>
  Promise.race([reply, wait(timeoutMs).then(() => Promise.reject(new Error('Timed out.')))]);

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  const random = playerRandom(0);
  vi.spyOn(Math, 'random').mockImplementation(() => nextWord(random) / 2 ** 32);
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** When each try was made, in the first `ms`. */
async function triesOf(attempt, ms, options) {
  const times = [];
  void withRetries(() => attempt(times.push(Date.now())), options);
  await vi.advanceTimersByTimeAsync(ms);
  return times;
}

test('after each failure the wait doubles, from half a second up to 8 s', async () => {
  Math.random.mockReturnValue(0);
  const times = await triesOf(() => Promise.reject(new TypeError()), 25_000);
  expect(times).toEqual([0, 500, 1500, 3500, 7500, 15_500, 23_500]);
});

test.each([
  [0, 12_500],
  [0.999_999, 6250],
])('a lost request is sent again after 6 to 13 s: with a draw of %d', async (draw, ms) => {
  Math.random.mockReturnValue(draw);
  expect(await triesOf((count) => (count === 1 ? never() : wait(10)), 90_000)).toEqual([0, ms]);
});

test('an urgent request is copied each second for 4 s of silence, and that is no failure', async () => {
  const onFailure = vi.fn();
  const times = await triesOf(never, 9000, { isUrgent: true, onFailure });
  expect(times).toEqual([0, 1000, 2000, 3000, 4000]);
  expect(onFailure).not.toHaveBeenCalled();
});

test('an urgent request that fails is repeated no sooner than any other', async () => {
  Math.random.mockReturnValue(0);
  const times = await triesOf(() => Promise.reject(new TypeError()), 8000, { isUrgent: true });
  expect(times).toEqual([0, 500, 1500, 3500, 7500]);
});

test('an answer that takes 50 s counts, though every later try has failed', async () => {
  let tries = 0;
  const answer = withRetries((timeoutMs) =>
    ++tries === 1
      ? within(timeoutMs, wait(50_000).then(Date.now))
      : Promise.reject(new TypeError()),
  );
  await vi.advanceTimersByTimeAsync(50_000);
  expect(await answer).toBe(50_000);
  const made = tries;
  await vi.advanceTimersByTimeAsync(120_000);
  expect(tries).toBe(made);
});

test('a refusal that comes late ends the tries', async () => {
  const refusal = new ApiError(403, { code: 'forbidden' });
  const attempt = vi
    .fn(never)
    .mockReturnValueOnce(wait(14_000).then(() => Promise.reject(refusal)));
  const outcome = withRetries(attempt).catch((error) => error);
  await vi.advanceTimersByTimeAsync(120_000);
  expect(await outcome).toBe(refusal);
  expect(attempt).toHaveBeenCalledTimes(2);
});

describe('runs that end together', () => {
  const CROWD = 60;
  const owner = { refereed: true, request: { mode: 'round' } };
  const UPLOADERS = {
    chunks: (...rest) => new ChunkUploader({ ...newRun({}, owner), tick: 1, endedAt: 0 }, ...rest),
    moves: (...rest) => new MoveUploader(newRun({ view: {} }, owner), ...rest),
  };
  const REPLY = { seq: 0, tick: 1, result: { score: 1, status: 'ranked' } };

  /** Answers one waiting request every `ms`, in no order. A copy costs it as much as the first. */
  function slowServer(ms) {
    const random = playerRandom(1);
    const queue = [];
    setInterval(() => queue.length && queue.splice(below(random, queue.length), 1)[0](REPLY), ms);
    return (timeoutMs) => within(timeoutMs, new Promise((answer) => queue.push(answer)));
  }

  async function endTogether(kind, serve) {
    const judgedAt = [];
    const send = (_, timeoutMs) => serve(timeoutMs);
    const report = ({ state }) => state === 'judged' && judgedAt.push(Date.now());
    for (let page = 0; page < CROWD; page++) UPLOADERS[kind](send, report).flush();
    await vi.advanceTimersByTimeAsync(120_000);
    return judgedAt;
  }

  // With no retries, the median is the time that half of them take.
  test.each([
    ['chunks', 6],
    ['chunks', 12],
    ['moves', 6],
  ])('by %s wait at most 1.5 times the %i s that no retries would', async (kind, seconds) => {
    const judgedAt = await endTogether(kind, slowServer((seconds * 1000) / (CROWD / 2)));
    expect(judgedAt).toHaveLength(CROWD);
    expect(median(judgedAt)).toBeLessThanOrEqual(1.5 * seconds * 1000);
  });

  test.each(['chunks', 'moves'])(
    'by %s do not come back together after a failure',
    async (kind) => {
      const serve = async () => (Date.now() < 20_000 ? Promise.reject(new TypeError()) : REPLY);
      const judgedAt = await endTogether(kind, serve);
      expect(judgedAt).toHaveLength(CROWD);
      const inSameTenth = (at) =>
        judgedAt.filter((other) => other >= at && other < at + 100).length;
      expect(Math.max(...judgedAt.map(inSameTenth))).toBeLessThan(CROWD / 3);
    },
  );
});
