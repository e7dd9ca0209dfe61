import { mkdirSync, readdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lockFolder } from '../../cli/folder-lock';
import { dropAlarmsAndCards, listReferees, sweep } from '../../cli/object-files';
import { QUIET_MS, RENEW_AFTER_REQUESTS, supervise } from '../../cli/supervisor';
import { wakeReferees } from '../../cli/waker';
import { scratchFolder, standIn } from './support/command';

const PAGE = 4096;
const id = (digit) => digit.repeat(64);

/** Writes each file as [its size, its age in seconds], and returns a function that lists them. */
function objectFiles(data, name, files) {
  const folder = join(data, 'do', `replay-arcade-${name}`);
  mkdirSync(folder, { recursive: true });
  for (const [file, [size, age]] of Object.entries(files)) {
    writeFileSync(join(folder, file), Buffer.alloc(size));
    const time = Date.now() / 1000 - age;
    utimesSync(join(folder, file), time, time);
  }
  return () => readdirSync(folder).sort();
}

test.each(['Referee', 'Studio'])(
  "a %s's file goes once it has stayed empty and closed",
  async (name) => {
    const data = scratchFolder();
    const kept = {
      [`${id('a')}.sqlite`]: [3 * PAGE, 60],
      [`${id('b')}.sqlite`]: [PAGE, 60],
      [`${id('b')}.sqlite-wal`]: [PAGE, 60],
      [`${id('c')}.sqlite`]: [PAGE, 60],
      'metadata.sqlite': [PAGE, 60],
    };
    const list = objectFiles(data, name, { ...kept, [`${id('d')}.sqlite`]: [PAGE, 60] });
    const empty = await sweep(data, new Map());
    const justWritten = { [`${id('c')}.sqlite`]: [PAGE, 0], [`${id('e')}.sqlite`]: [0, 0] };
    objectFiles(data, name, justWritten);
    await sweep(data, empty);
    expect(list()).toEqual(Object.keys({ ...kept, ...justWritten }).sort());
  },
);

test('a start drops the alarms and the cards, and finds the referees from the latest', async () => {
  const data = scratchFolder();
  const referees = { [`${id('a')}.sqlite`]: [PAGE, 60], [`${id('b')}.sqlite`]: [PAGE, 30] };
  const alarms = { 'metadata.sqlite': [PAGE, 0], 'metadata.sqlite-wal': [PAGE, 0] };
  const list = objectFiles(data, 'Referee', { ...referees, ...alarms });
  objectFiles(data, 'Studio', referees);
  await dropAlarmsAndCards(data);
  expect(list()).toEqual(Object.keys(referees));
  expect(readdirSync(join(data, 'do'))).toEqual(['replay-arcade-Referee']);
  expect(await listReferees(data)).toEqual([id('b'), id('a')]);
});

test('referees are woken ten at a time', async () => {
  const batches = [];
  const waker = await standIn(async (request) => {
    batches.push(await request.json());
    return Response.json([]);
  });
  const ids = Array.from({ length: 25 }, (_, n) => String(n));
  await wakeReferees(ids, new URL(waker), new AbortController().signal);
  expect(batches).toEqual([ids.slice(0, 10), ids.slice(10, 20), ids.slice(20)]);
});

test('a folder is locked under every path to it, and no other is', async () => {
  const [folder, other] = [scratchFolder(), scratchFolder()];
  symlinkSync(folder, join(other, 'link'), 'junction');
  await lockFolder(folder);
  await expect(lockFolder(join(other, 'link'))).rejects.toThrow(/Another server is using/);
  await expect(lockFolder(other)).resolves.toBeUndefined();
});

const dying = () => ({ exited: Promise.resolve('signal SIGSEGV'), dispose: async () => {} });

test('a workerd that keeps dying is given up, with the cause', async () => {
  const start = vi.fn(async () => dying());
  await expect(supervise(start).failed).rejects.toThrow(/3 times in a minute.*SIGSEGV/);
  expect(start).toHaveBeenCalledTimes(3);
});

test('a workerd that cannot start again is given up, with the cause', async () => {
  const start = vi.fn().mockResolvedValueOnce(dying()).mockRejectedValue(new Error('Disk full.'));
  await expect(supervise(start).failed).rejects.toThrow('Disk full.');
});

test('a workerd that has served much is renewed, but only once all is quiet', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  let [started, disposed] = [0, 0];
  const { findRuntime } = supervise(async () => ({
    url: `workerd ${++started}`,
    exited: new Promise(() => {}),
    dispose: async () => disposed++,
  }));
  const askAfter = (ms) => vi.advanceTimersByTimeAsync(ms).then(findRuntime);

  expect(await askAfter(0)).toBe('workerd 1');
  expect(await askAfter(2 * QUIET_MS)).toBe('workerd 1');
  await Promise.all(Array.from({ length: RENEW_AFTER_REQUESTS }, findRuntime));
  expect(await askAfter(QUIET_MS - 1)).toBe('workerd 1');
  expect(await askAfter(QUIET_MS - 1)).toBe('workerd 1');
  expect(await askAfter(QUIET_MS)).toBe('workerd 2');
  expect(await askAfter(2 * QUIET_MS)).toBe('workerd 2');
  expect(disposed).toBe(1);
});
