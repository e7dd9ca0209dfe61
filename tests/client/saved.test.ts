// The fixture is what the browser code of commit f137de7 stored.
import { beforeEach, expect, test, vi } from 'vitest';
import { loadRun, saveRun } from '$lib/client/run/saved';
import stored from '../durability/fixtures/f137de7-browser.json';

let values;
beforeEach(() => {
  values = structuredClone(stored);
  vi.stubGlobal('localStorage', {
    getItem: (key) => JSON.stringify(values[key]),
    setItem: (key, text) => (values[key] = JSON.parse(text)),
  });
});

test.each([
  ['ranked', { mode: 'ranked' }],
  ['daily', { mode: 'daily' }],
  ['challenge', { mode: 'challenge', challenge: '623fb1ba8f11f6cd' }],
  ['practice', { mode: 'practice', options: { width: 9 } }],
])('a stored %s run opens whole', (id, request) => {
  const run = loadRun(id);
  expect(run.request).toEqual(request);
  expect(run).toMatchObject({
    kind: 'local',
    playerKey: 'ada0'.repeat(8),
    tick: 240,
    sentTick: 100,
  });
  expect(run.inputs.flat()).toEqual([3, 2, 200, 1]);
});

test('a stored secret run opens with its queue', () => {
  expect(loadRun('hangman')).toMatchObject({ kind: 'remote', secret: { seq: 1, queue: [65] } });
});

test('runs are saved in the same form, which a tab of an older release can read', () => {
  const runs = Object.values(stored).map(({ id }) => loadRun(id));
  values = {};
  runs.forEach(saveRun);
  expect(values).toEqual(stored);
});
