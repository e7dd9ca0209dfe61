// What a lesson in a club costs on workerd, in the units that Cloudflare bills.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { DAY_MS } from '../src/lib/protocol/calendar';
import { CLAIM_MS, POLL_MS } from '../src/lib/protocol/club-limits';
import type { Round } from '../src/lib/protocol/club-schemas';
import { newKey } from '../tests/browser/support/seeding';
import { playFairRun, type Post } from './bot-run';
import { ask, FREE_PER_DAY, readMeter, UNIT_NAMES, type Unit } from './costs';
import { withWorker } from './own-worker';
import type { Row } from './row';

const PUPILS = 30;
const LESSON_MS = 20 * 60_000;
const TARGET_LESSONS = 20;
const MOST_TABLE_ROWS = 2000;
/** Cloudflare bills this many incoming socket messages as one request. */
const MESSAGES_PER_REQUEST = 20;
const MS_PER_GUESS = 2400;
const BETWEEN_WORDS_MS = 5000;
const BETWEEN_ROUNDS_MS = 45_000;
/** A pupil who does not know the word tries these in turn. */
const COMMON_LETTERS = 'EARIOTNSLCUDPMHGBFYWKVXZJQ';
const WORDS = `rain snow cloud storm thunder season winter summer autumn spring
  ocean river island desert forest mountain valley planet comet crater`.split(/\s+/);

interface Lesson {
  what: string;
  games: string[];
  /** Then a list of so many words. */
  words: number;
  listSeconds: number;
}

const LESSONS: Lesson[] = [
  {
    what: 'four 3-minute rounds and a list of 5 words',
    games: ['colorstack', 'char-invaders', 'kids-vs-icecream', 'maze'],
    words: 5,
    listSeconds: 240,
  },
  { what: 'a list of 20 words, and nothing else', games: [], words: 20, listSeconds: 1080 },
];

type Call = (method: string, path: string, body?: object, waitMs?: number) => ReturnType<Post>;
type Usage = Record<Unit, number>;

/** Has all play at once on the one wound clock: whoever's next request is due first goes next. */
async function together(
  calls: Call[],
  play: (post: Post, index: number) => Promise<unknown>,
): Promise<void> {
  const waiting: { at: number; go(waitMs: number): void }[] = [];
  let now = 0;
  function next(): void {
    const [first] = waiting.sort((a, b) => a.at - b.at).splice(0, 1);
    first?.go(first.at - now);
    now = first?.at ?? now;
  }
  const turn = (ms: number): Promise<number> =>
    new Promise((go) => waiting.push({ at: now + ms, go }));
  const playing = calls.map(async (call, index) => {
    await turn(0);
    await play(async (path, body, ms) => {
      const due = turn(ms);
      next();
      return call('POST', path, body, await due);
    }, index);
    next();
  });
  next();
  await Promise.all(playing);
}

/** Resolves to how many running scores the player's page sends. */
async function playRound(post: Post, round: Round, index: number): Promise<number> {
  const enter = { game: round.game, round: round.id };
  if (!round.list) {
    let last: { result?: unknown } = {};
    // The referee ends a run at the limit, and its bot plays on unheard.
    const inRound: Post = async (path, body, ms) =>
      last.result ? last : (last = await post(path, path === 'runs' ? enter : body, ms));
    const { playedMs } = await playFairRun(inRound, round.game, index);
    return Math.min(playedMs, round.seconds! * 1000) / CLAIM_MS;
  }
  let guesses = 0;
  for (let word = 0; word < round.attempts; word++) {
    const { id } = await post('runs', enter, BETWEEN_WORDS_MS);
    for (let seq = 0, result; !result; seq++, guesses++) {
      const move = { seq, action: COMMON_LETTERS.charCodeAt(seq) };
      ({ result } = await post(`runs/${id}/moves`, move, MS_PER_GUESS));
    }
  }
  // A page sends its score only when that has changed.
  return guesses;
}

async function teach(
  site: URL,
  lesson: Lesson,
): Promise<{ used: Usage; idle: Usage; tableRows: number }> {
  const newCaller = (): Call => {
    const key = newKey();
    return (method, path, body, waitMs) =>
      ask(new URL(`/api/${path}`, site), { method, key, body, waitMs });
  };
  const [teacher, ...pupils] = Array.from({ length: 1 + PUPILS }, newCaller) as [Call, ...Call[]];
  await readMeter(site);
  const { code } = await teacher('POST', 'clubs', { name: 'Class', memberName: 'Teacher' });
  const club = `clubs/${code}`;
  await teacher('PUT', `${club}/words`, { text: WORDS.slice(0, lesson.words).join() });

  const sockets = [];
  for (const [index, call] of [teacher, ...pupils].entries()) {
    // The Worker also makes the page itself, which costs what this does.
    await call('GET', 'health');
    await call('GET', 'device');
    await call('GET', club);
    await call('POST', `${club}/members`, { name: `Pupil ${index}` });
    await call('PUT', 'device', { keep: [], forget: [] });
    await call('GET', club);
    await call('GET', `${club}/table`);
    const { ticket } = await call('POST', `${club}/tickets`);
    sockets.push(new WebSocket(`ws://${site.host}/api/${club}/live?ticket=${ticket}`));
    await once(sockets.at(-1)!, 'open');
  }

  const list = {
    game: 'hangman',
    options: { category: 'club', list: true },
    seconds: lesson.listSeconds,
  };
  let claims = 0;
  for (const asked of [...lesson.games.map((game) => ({ game, seconds: 180 })), list]) {
    const round: Round = await teacher('POST', `${club}/rounds`, asked, BETWEEN_ROUNDS_MS);
    await teacher('GET', club, undefined, 5000);
    await together(pupils, async (post, index) => {
      const sent = await playRound(post, round, index);
      claims += sent;
    });
    const { entries } = await teacher('GET', `rounds/${round.id}`);
    if (entries.length < PUPILS)
      throw new Error(`Only ${entries.length} results in ${round.game}.`);
  }
  for (const call of pupils)
    for (const part of ['table', 'rounds', 'dailies', 'records'])
      await call('GET', `${club}/${part}`);
  for (const part of ['report', 'dailies', 'words']) await teacher('GET', `${club}/${part}`);

  const { used } = await readMeter(site);
  used.objectRequests += claims / MESSAGES_PER_REQUEST;
  used.objectSeconds += LESSON_MS / 1000;
  const idle = (await ask(new URL('/meter', site), { waitMs: DAY_MS })).used;
  await teacher('GET', `${club}/table`);
  const tableRows = (await readMeter(site)).used.d1Reads;
  for (const socket of sockets) socket.close();
  return { used, idle, tableRows };
}

function lessonRow(what: string, used: Usage): Row {
  const totals = Object.entries(used) as [Unit, number][];
  const [[lessons, firstLimit]] = totals
    .map(([unit, total]) => [Math.floor(FREE_PER_DAY[unit] / total), unit] as const)
    .sort(([a], [b]) => a - b);
  const each = totals.map(
    ([unit, total]) =>
      `${Math.round(total)} ${UNIT_NAMES[unit]} (${((100 * total) / FREE_PER_DAY[unit]).toFixed(1)} %)`,
  );
  return {
    what: `Free lessons a day, of ${PUPILS} pupils: ${what}`,
    measured: `${lessons}, by ${UNIT_NAMES[firstLimit]}. Each: ${each.join(', ')}`,
    baseline: '',
    target: `at least ${TARGET_LESSONS}`,
    met: lessons >= TARGET_LESSONS,
  };
}

export function clubLesson(): Promise<Row[]> {
  return withWorker('bench/metered-worker.ts', async (site) => {
    const taught = [];
    for (const lesson of LESSONS) taught.push(await teach(site, lesson));
    const { used, idle, tableRows } = taught[0]!;
    const polls = (PUPILS * LESSON_MS) / POLL_MS;
    const polling = {
      ...used,
      workerRequests: used.workerRequests + polls,
      objectRequests: used.objectRequests + polls,
    };
    const idleTotal = Object.values(idle).reduce((sum, amount) => sum + amount);
    return [
      ...taught.map((each, index) => lessonRow(LESSONS[index]!.what, each.used)),
      lessonRow('the first of those, with the requests of polling added', polling),
      {
        what: 'A club that is idle for a day, with its sockets open',
        measured: `${idleTotal} requests and rows`,
        baseline: '',
        target: 'none',
        met: idleTotal === 0,
      },
      {
        what: "Rows read for that club's table",
        measured: String(tableRows),
        baseline: `${1 + PUPILS}, the rows shown`,
        target: `at most ${MOST_TABLE_ROWS}`,
        met: tableRows <= MOST_TABLE_ROWS,
      },
    ];
  });
}
