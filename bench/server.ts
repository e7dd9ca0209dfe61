import { advance, begin } from '../src/lib/engine/advance';
import type { Input } from '../src/lib/engine/log';
import { rules } from '../src/lib/games/dungeon/rules';
import type { StartedRun } from '../src/lib/protocol/schemas';
import { newKey } from '../tests/browser/support/seeding';
import { withWorker } from './own-worker';
import { pacedRun } from './paced-run';
import type { BoardReading } from './probe';
import { median, ms, timed, times, type Row } from './row';

const SAMPLES = 15;
const CROWD = 1_000_000;
const PLACES = [1, 100, 109, 2560, 123_457, CROWD / 2, 987_654, CROWD];
/** Fifteen seconds of brisk play. */
const CHUNK_MOVES = 60;

/** Plays `chunks` chunks of Dungeon, whose clock needs no waiting, and times the last. */
async function timeVerdict(url: URL, chunks: number): Promise<number> {
  const headers = { authorization: `Bearer ${newKey()}`, 'cf-connecting-ip': newKey() };
  async function post(path: string, body: object): Promise<StartedRun> {
    const init = { method: 'POST', headers, body: JSON.stringify(body) };
    const reply = await (await fetch(new URL(`/api/${path}`, url), init)).json();
    if (reply.error) throw new Error(reply.error.message);
    return reply;
  }
  const { id, setup } = await post('runs', { game: rules.id });
  const replay = pacedRun(setup, chunks * CHUNK_MOVES);
  const progress = begin(rules, setup);
  let wait = 0;
  while (!progress.ending) {
    const from = progress.tick;
    const inputs: Input[] = replay.inputs.slice(from, from + CHUNK_MOVES);
    advance(rules, progress, inputs, from + inputs.length);
    const chunk = { from, to: progress.tick, inputs, score: rules.score(progress.state) };
    wait = await timed(() => post(`runs/${id}/inputs`, chunk));
  }
  return wait;
}

async function verdictRows(url: URL): Promise<Row[]> {
  const samples: Record<string, number[]> = { write: [], short: [], long: [] };
  for (let n = 0; n < SAMPLES; n++) {
    samples.write.push(await timed(async () => (await fetch(new URL('/write', url))).json()));
    samples.short.push(await timeVerdict(url, 2));
    samples.long.push(await timeVerdict(url, 120));
  }
  const [write, short, long] = Object.values(samples).map(median);
  return [
    {
      what: 'Last chunk to verdict, median',
      measured: `${ms(short)}: ${times(short, write)}`,
      baseline: `${ms(write)}, one bare D1 write`,
      target: 'at most 3×',
      met: short <= 3 * write,
    },
    {
      what: 'The same, for a 30-minute run',
      measured: `${ms(long)}: ${times(long, short)}`,
      baseline: `${ms(short)}, a 30-second run`,
      target: 'at most 1.5×',
      met: long <= 1.5 * short,
    },
  ];
}

async function boardRows(url: URL): Promise<Row[]> {
  // Storing the crowd outlasts workerd's patience with idle connections.
  const get = async (path: string): ReturnType<Response['json']> =>
    (await fetch(new URL(path, url), { headers: { connection: 'close' } })).json();
  await get(`/crowd?size=${CROWD}`);
  const alone: BoardReading = await get('/board');
  const ranked: BoardReading[] = [];
  for (const place of PLACES) ranked.push(await get(`/board?player=player ${place}`));
  const rows = Math.max(...ranked.map((reading) => reading.rows));
  const error = Math.max(...ranked.map(({ percentile, truth }) => Math.abs(percentile - truth)));
  return [
    {
      what: 'Rows read for a board of a million',
      measured: `${alone.rows}, and at most ${rows} with total, percentile and neighbours`,
      baseline: '5, the rows shown',
      target: 'at most 12, and 130',
      met: alone.rows <= 12 && rows <= 130,
    },
    {
      what: 'Its percentile, at worst',
      measured: `${error.toFixed(2)} points off`,
      baseline: 'a count of every row',
      target: 'within 2 points',
      met: error <= 2,
    },
  ];
}

export const server = (): Promise<Row[]> =>
  withWorker('bench/probe.ts', async (url) => [
    ...(await boardRows(url)),
    ...(await verdictRows(url)),
  ]);
