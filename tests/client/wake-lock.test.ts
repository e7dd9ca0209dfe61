import { beforeEach, expect, test, vi } from 'vitest';
import { keepScreenAwake } from '$lib/client/device/wake-lock';

const settle = () => new Promise((resolve) => setTimeout(resolve));
let held;

function show(isShown) {
  if (!isShown) held.clear();
  Object.assign(document, { hidden: !isShown }).dispatchEvent(new Event('visibilitychange'));
  return settle();
}

beforeEach(() => {
  held = new Set();
  async function request() {
    const lock = { release: () => held.delete(lock) };
    held.add(lock);
    return lock;
  }
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('navigator', { wakeLock: { request } });
});

test('the lock is taken again when the tab is shown again, until it is given up', async () => {
  const stop = keepScreenAwake();
  expect(held.size).toBe(1);
  await show(false);
  expect(held.size).toBe(0);
  await show(true);
  expect(held.size).toBe(1);
  stop();
  await show(true);
  expect(held.size).toBe(0);
});

test.each([
  ['has no wake locks', undefined],
  ['refuses one', { request: () => Promise.reject(new Error('The battery is low.')) }],
])('a browser that %s raises no error', async (_, wakeLock) => {
  vi.stubGlobal('navigator', { wakeLock });
  expect(keepScreenAwake()).not.toThrow();
  await settle();
});
