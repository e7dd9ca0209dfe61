// What a run costs on workerd, in the units that Cloudflare bills.
import { rulebook } from '../src/lib/games/rulebook';
import { newKey } from '../tests/browser/support/seeding';
import { playFairRun } from './bot-run';
import { withWorker } from './own-worker';
import { recordVisits, type PageRequest, type Visits } from './page-requests';
import { kb, TABLE_HEAD, tableLine, type Row } from './row';

const RUNS = 40;
const TARGET_RUNS_A_DAY = 5000;
/** An object that is awake is billed for 128 MB. */
const OBJECT_GB = 0.128;
export const FREE_PER_DAY = {
  ...{ workerRequests: 100_000, objectRequests: 100_000, objectReads: 5e6, objectWrites: 100_000 },
  ...{ objectSeconds: 13_000 / OBJECT_GB, d1Reads: 5e6, d1Writes: 100_000 },
};
/** Long enough for every referee to be freed. */
const SETTLE_MS = 60_000;

export type Unit = keyof typeof FREE_PER_DAY;

export const UNIT_NAMES: Record<Unit, string> = {
  workerRequests: 'Worker requests',
  objectRequests: 'object requests',
  objectReads: 'object rows read',
  objectWrites: 'object rows written',
  objectSeconds: 'object seconds',
  d1Reads: 'D1 rows read',
  d1Writes: 'D1 rows written',
};

interface Reading {
  /** Since the last reading. */
  used: Record<Unit, number>;
  d1Bytes: number;
  /** How many have yet to ring. */
  alarms: number;
}

interface Visitor {
  key: string;
  /** The run that a page's requests are about: their last, or else somebody else's. */
  run: string;
}

export async function ask(
  url: URL,
  { method = 'GET', key = '', body = undefined as unknown, waitMs = 0 } = {},
): ReturnType<Response['json']> {
  const headers = {
    'Wait-Ms': String(Math.round(waitMs)),
    ...(key && { Authorization: `Bearer ${key}` }),
  };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url.pathname}: ${await response.text()}`);
  return response.json();
}

/** Makes a page's requests, with a bot's run in place of its own. Returns the play time. */
async function visit(
  site: URL,
  requests: PageRequest[],
  game: string,
  visitor: Visitor,
  index: number,
): Promise<number> {
  const api = (path: string): URL => new URL(`/api/${path}`, site);
  const { key } = visitor;
  let playedMs = 0;
  for (const { method, path, body, hasKey } of requests) {
    if (path === 'runs') {
      ({ id: visitor.run, playedMs } = await playFairRun(
        (to, body, waitMs) => ask(api(to), { method, key, body, waitMs }),
        game,
        index,
      ));
    } else {
      const filled = path.replace('{game}', game).replace('{run}', visitor.run);
      await ask(api(filled), { method, body, key: hasKey ? key : '' });
    }
  }
  return playedMs;
}

export async function readMeter(site: URL): Promise<Reading> {
  const reading: Reading = await ask(new URL('/meter', site), { waitMs: SETTLE_MS });
  if (reading.alarms > 0) throw new Error(`${reading.alarms} referees were not freed.`);
  return reading;
}

/** Fills a game's boards, and returns a run that is on them. */
async function crowd(site: URL, game: string): Promise<string> {
  const start = [{ method: 'POST', path: 'runs', hasKey: true }];
  const visitor = { key: newKey(), run: '' };
  const board = new URL(`/api/boards/${game}`, site);
  for (let index = 2 * RUNS; (await ask(board)).total === 0; index++)
    await visit(site, start, game, visitor, index);
  await ask(new URL(`/crowd/${game}`, site));
  return visitor.run;
}

function costRow(what: string, playedMs: number, before: Reading, after: Reading): Row {
  const totals = Object.entries(after.used) as [Unit, number][];
  const [[runsADay, firstLimit]] = totals
    .map(([unit, total]) => [Math.floor((FREE_PER_DAY[unit] * RUNS) / total), unit] as const)
    .sort(([a], [b]) => a - b);
  const used = [
    `${Math.round(playedMs / RUNS / 1000)} s of play`,
    ...totals.map(
      ([unit, total]) => `${Number((total / RUNS).toPrecision(3))} ${UNIT_NAMES[unit]}`,
    ),
    `${kb((after.d1Bytes - before.d1Bytes) / RUNS)} in D1`,
  ];
  return {
    what: `Free runs a day: ${what}`,
    measured: `${runsADay}, by ${UNIT_NAMES[firstLimit]}. Each: ${used.join(', ')}`,
    baseline: '',
    target: `at least ${TARGET_RUNS_A_DAY}`,
    met: runsADay >= TARGET_RUNS_A_DAY,
  };
}

async function measure(site: URL, visits: Visits): Promise<Row[]> {
  const rows: Row[] = [];
  const runs: Record<string, string> = {};
  for (const { about } of rulebook) runs[about.id] = await crowd(site, about.id);
  for (const { id, title } of rulebook.map(({ about }) => about)) {
    const visitors = Array.from({ length: RUNS }, () => ({ key: newKey(), run: runs[id] }));
    for (const [round, [name, requests]] of Object.entries(visits).entries()) {
      const before = await readMeter(site);
      let playedMs = 0;
      for (const [index, visitor] of visitors.entries())
        playedMs += await visit(site, requests, id, visitor, round * RUNS + index);
      rows.push(costRow(`${title}, ${name}`, playedMs, before, await readMeter(site)));
    }
  }
  return rows;
}

export async function costs(): Promise<Row[]> {
  const visits = await recordVisits();
  for (const [name, requests] of Object.entries<PageRequest[]>(visits))
    console.warn(`${name}: ${requests.map(({ method, path }) => `${method} ${path}`).join(', ')}`);
  return withWorker('bench/metered-worker.ts', (site) => measure(site, visits));
}

if (process.argv[1] === import.meta.filename)
  console.log([TABLE_HEAD, ...(await costs()).map(tableLine)].join('\n'));
