import { expect, onTestFinished, test, vi } from 'vitest';
import { allKnowWords, usesClubWords } from '$lib/client/club/club-words';
import { latestCells } from '$lib/client/club/report';
import { Throttle } from '$lib/client/club/throttle';
import { isLoopback } from '$lib/protocol/loopback';

const row = (id, finished, rest?) => ({ id, begun: finished, finished, ...rest });

test.each([
  ['every pupil has played the whole list', [row('ana', 3), row('bo', 3)], true],
  ['a pupil has not reached the last word', [row('ana', 3), row('bo', 2)], false],
  ['a pupil has not played', [row('ana', 3)], false],
  ['a host is still guessing', [row('ana', 3), row('bo', 3), row('host', 0, { begun: 1 })], false],
])('whether a room may see a word when %s', (_, [first, ...others], mayBeShown) => {
  const members = [{ id: 'host', host: true }, { id: 'ana' }, { id: 'bo' }];
  expect(allKnowWords({ list: true, attempts: 3, entries: [first], others }, members)).toBe(
    mayBeShown,
  );
});

test("a round is known for one of the club's words however the server took its option", () => {
  const asked = [{ category: ' Club ' }, { category: 'animals' }, { category: 5 }, null, undefined];
  expect(asked.map((options) => usesClubWords({ options }))).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

test('news adds later results to a report, keeps its marks, and undoes nothing newer', () => {
  const read = {
    entries: [row('ana', 1, { score: 5, slow: true }), row('bo', 2, { score: 9 })],
    others: [row('cy', 1, { struck: true })],
  };
  const entries = [
    row('ana', 2, { score: 8 }),
    row('bo', 1, { score: 4 }),
    row('cy', 1, { score: 7 }),
    row('di', 1, { score: 1 }),
  ];
  expect([...latestCells(read, { entries, others: [] }).values()]).toEqual([
    row('ana', 2, { score: 8, slow: true }),
    row('bo', 2, { score: 9 }),
    row('cy', 1, { struck: true }),
    row('di', 1, { score: 1 }),
  ]);
});

test('a verdict a second costs a read every ten, the last is not missed, and quiet costs none', () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => vi.useRealTimers());
  const readAt = [];
  const throttle = new Throttle(() => readAt.push(Date.now() / 1000), 10_000);
  for (let second = 0; second < 25; second++) {
    throttle.ask();
    vi.advanceTimersByTime(1000);
  }
  vi.advanceTimersByTime(3_600_000);
  expect(readAt).toEqual([0, 10, 20, 30]);
});

test('an address is known for one that other devices cannot reach', () => {
  const own = ['http://127.0.0.1:8787/c/AB', 'localhost:80', 'http://[::1]', '0.0.0.0:8787'];
  const shared = ['http://192.168.1.5:8787', 'https://localhost.example', '127.example.org', ''];
  expect([...own, ...shared].filter(isLoopback)).toEqual(own);
});
