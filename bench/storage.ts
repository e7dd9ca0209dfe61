// What 20,000 runs leave behind in `serve`, and how it starts on them a month later.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { QUIET_MS } from '../cli/supervisor';
import { addLooseEnds, countLost, finishRuns, STILL_OPEN, type LooseEnd } from './many-runs';
import type { Row } from './row';
import { aMonthAgo, serve, type Served } from './served';

const RUNS = 20_000;
const SAMPLES = 20;
const MOST_DISK_BYTES = 60e6;
const MOST_MEMORY_GROWTH = 1.1;
const SLOWEST_START_MS = 10_000;
const POLL_MS = 2000;
const GIVE_UP_MS = 15 * 60_000;

const mb = (bytes: number): string => `${(bytes / 1e6).toFixed(0)} MB`;
const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
const diskBytes = (data: string): number =>
  parseInt(String(execFileSync('du', ['-sk', data]))) * 1024;

function countReferees(data: string): number {
  const files = readdirSync(join(data, 'do/replay-arcade-Referee'));
  return files.filter((file) => /^[0-9a-f]+\.sqlite$/.test(file)).length;
}

/** Waits until only `left` referees have a file. */
async function settle(
  server: Served,
  data: string,
  left: number,
): Promise<{ tookMs: number; mostMemory: number }> {
  const start = performance.now();
  let mostMemory = server.memoryBytes();
  while (countReferees(data) > left && performance.now() - start < GIVE_UP_MS) {
    await sleep(POLL_MS);
    mostMemory = Math.max(mostMemory, server.memoryBytes());
  }
  return { tookMs: performance.now() - start, mostMemory };
}

/** Plays the runs, and returns the server's memory at even steps on the way. */
async function fill(server: Served): Promise<number[]> {
  const memory: number[] = [];
  while (memory.length < SAMPLES) {
    await finishRuns(server.url, RUNS / SAMPLES);
    memory.push(server.memoryBytes());
  }
  return memory;
}

export async function growthRows(cli: string, data: string): Promise<Row[]> {
  const server = await serve(cli, data, aMonthAgo());
  try {
    const atStart = server.memoryBytes();
    const memory = await fill(server);
    const [{ tookMs }] = await Promise.all([
      settle(server, data, 0),
      sleep(QUIET_MS + SLOWEST_START_MS),
    ]);
    const rested = server.memoryBytes();
    await finishRuns(server.url, 1);
    const mostInQuarter = (n: number): number =>
      Math.max(...memory.slice(((n - 1) * SAMPLES) / 4, (n * SAMPLES) / 4));
    const disk = diskBytes(data);
    return [
      {
        what: 'Data folder after 20,000 runs',
        measured: `${mb(disk)}, ${seconds(tookMs)} after the last`,
        baseline: `${mb(diskBytes(join(data, 'd1')))}, D1 alone`,
        target: `under ${mb(MOST_DISK_BYTES)}`,
        met: disk < MOST_DISK_BYTES,
      },
      {
        what: 'Most memory in each 5,000 of them',
        measured: [1, 2, 3, 4].map((n) => mb(mostInQuarter(n))).join(', '),
        baseline: '',
        target: 'the last at most 1.1× the second',
        met: mostInQuarter(4) <= MOST_MEMORY_GROWTH * mostInQuarter(2),
      },
      {
        what: 'Memory after five quiet minutes',
        measured: mb(rested),
        baseline: `${mb(atStart)}, before the first run`,
        target: 'at most 1.1×',
        met: rested <= MOST_MEMORY_GROWTH * atStart,
      },
    ];
  } finally {
    await server.stop();
  }
}

export async function startRow(
  what: string,
  cli: string,
  data: string,
  looseEnds: LooseEnd[],
): Promise<Row> {
  const before = diskBytes(data);
  const start = performance.now();
  const server = await serve(cli, data);
  try {
    const { ok } = await fetch(`${server.url}/api/boards/colorstack`);
    const startMs = performance.now() - start;
    const { tookMs, mostMemory } = await settle(server, data, STILL_OPEN);
    const after = diskBytes(data);
    const lost = await countLost(server.url, looseEnds);
    const tidied = `${mb(after)} after ${seconds(tookMs)}, in at most ${mb(mostMemory)} of memory`;
    return {
      what,
      measured: `answers in ${seconds(startMs)}; ${lost} of ${looseEnds.length} runs lost; ${tidied}`,
      baseline: `${mb(before)} at the start`,
      target: `10 s, none, under ${mb(MOST_DISK_BYTES)}`,
      met: ok && startMs < SLOWEST_START_MS && lost === 0 && after < MOST_DISK_BYTES,
    };
  } finally {
    await server.stop();
  }
}

async function inNewFolder(work: (data: string) => Promise<Row[]>): Promise<Row[]> {
  const data = mkdtempSync(join(tmpdir(), 'arcade-'));
  return work(data).finally(() => rmSync(data, { recursive: true }));
}

/** With EARLIER_CLI, the path of another release's dist/cli.js, it starts on that one's folder too. */
export async function storage(): Promise<Row[]> {
  const cli = 'dist/cli.js';
  const rows = await inNewFolder(async (data) => [
    ...(await growthRows(cli, data)),
    await startRow('A start after a month off', cli, data, await addLooseEnds(cli, data)),
  ]);
  const earlier = process.env.EARLIER_CLI;
  if (!earlier) return rows;

  return inNewFolder(async (data) => {
    const server = await serve(earlier, data, aMonthAgo());
    await fill(server).finally(server.stop);
    const what = "The same, on an earlier release's folder";
    return [...rows, await startRow(what, cli, data, await addLooseEnds(earlier, data))];
  });
}
