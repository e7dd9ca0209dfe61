import { expect, test } from 'vitest';
import { withRetries } from '$lib/client/server/api';
import { newRun } from '$lib/client/run/run';
import { between, pick } from '$lib/engine/random';
import { MS_PER_TICK, TICKS_PER_SECOND } from '$lib/engine/time';
import { findRules } from '$lib/games/rulebook';
import { hasDaily } from '$lib/kit/about';
import { chance, nthSeed, playerRandom } from '../bots/bot';
import { BOTS } from '../bots/every-game';
import { seedDealing } from './dealing';
import { Network } from './network';
import { Page } from './page';
import { handsFor } from './players';
import { Timeline } from './timeline';

const PAUSE_MS = 10 * 60_000;
const GIVE_UP_MS = 60 * 60_000;
/** Where the seeds of second tries begin. */
const SPARE_SEEDS = 100_000;
const NETWORK_MISHAPS = [
  'lost request',
  'lost reply',
  'doubled request',
  'outage',
  'stale request',
];

const canStop = ({ clock }) => clock === 'pausable' || clock === 'turns';

/**
 * What runs are put through. No server can keep the seal through all of `worst`: an outage can
 * hide a pause or the end from it, and a closed lid gives no warning, as the frames just stop.
 */
const CONDITIONS = {
  worst: { slowest: false, lossy: true, outages: 0.5, breaks: ['pause', 'reload', 'sleep'] },
  lossy: { slowest: true, lossy: true, outages: 0, breaks: ['pause', 'reload'] },
  slow: { slowest: true, lossy: false, outages: 0, breaks: ['pause', 'reload'] },
};

/** What one run is put through. Times are beats of play. */
function drawOrdeal(random, rules, { outages, breaks }) {
  // Now and then a run is long enough for a clock's error to add up to more than the 4 s allowed.
  const seconds = chance(random, 0.02) ? 600 : between(random, 20, 100);
  const moment = (latest) => between(random, 1, latest * TICKS_PER_SECOND);
  const count = canStop(rules) && chance(random, 0.5) ? between(random, 1, 3) : 0;
  return {
    beats: seconds * TICKS_PER_SECOND,
    deviceRate: pick(random, [0.99, 1, 1.01]),
    outageAt: chance(random, outages) ? moment(rules.clock === 'referee' ? 4 : 20) : undefined,
    breaks: new Map(Array.from({ length: count }, () => [moment(20), pick(random, breaks)])),
  };
}

async function playThrough(page, ordeal, timeline, network) {
  let beat = 0;
  const playToBreak = () =>
    new Promise((resolve) =>
      timeline.after(0, () =>
        timeline.every(MS_PER_TICK / ordeal.deviceRate, () => {
          page.match.frame(MS_PER_TICK);
          if (++beat === ordeal.outageAt) network.beginOutage();
          const goesOn = !page.match.over && !ordeal.breaks.has(beat);
          if (!goesOn) resolve(page.match.over ? undefined : ordeal.breaks.get(beat));
          return goesOn;
        }),
      ),
    );
  await page.countDown();
  for (let kind; (kind = await playToBreak());) {
    network.mishaps.add(kind);
    if (kind === 'reload') await page.reload();
    if (kind === 'pause') page.match.pause();
    await new Promise((resolve) => timeline.after(PAUSE_MS, resolve));
    if (kind === 'sleep') page.match.frame(PAUSE_MS);
    else await page.countDown();
  }
}

/** Plays the `index`-th run, and returns the last thing that its player was told. */
async function playHonestly(serve, game, index, conditions = CONDITIONS.worst) {
  const { about, rules } = findRules(game);
  const random = playerRandom(index);
  const key = nthSeed(index);
  const ordeal = drawOrdeal(random, rules, conditions);
  const timeline = new Timeline(ordeal.deviceRate, playerRandom(-2_000_000 - index));
  const network = new Network(timeline, random, conditions);
  const post = (path, body, timeoutMs) =>
    network.request(() => (body ? serve(path, key, body) : { status: 200 }), timeoutMs);
  // Hangman's clock never stops, and only its longest round has time to spare for an outage.
  const options = rules.clock === 'referee' && ordeal.outageAt ? { length: 9 } : undefined;
  // A daily is not dealt afresh, so a pause or a second deal rightly costs its seal.
  const mayBeDaily = conditions === CONDITIONS.worst && hasDaily(about) && !options;
  const mode = mayBeDaily && chance(random, 0.25) ? 'daily' : 'ranked';

  const shown = {
    get tick() {
      return page.match.run.tick;
    },
    get score() {
      return page.match.run.score;
    },
  };
  const page = new Page(rules, handsFor(rules, shown, random, ordeal.beats), post);
  async function start() {
    const started = await withRetries((ms) => post('/runs', { game, mode, options }, ms));
    page.show(newRun(started, { refereed: true, request: { mode } }));
    await playThrough(page, ordeal, timeline, network);
  }
  const unseed = seedDealing(playerRandom(-1_000_000 - index));
  await timeline.run(() => void start(), GIVE_UP_MS).finally(unseed);
  const { score, keptOldSeed, secret } = page.match.run;
  const mishaps = [...network.mishaps];
  return {
    index,
    mode,
    ordeal,
    upload: page.upload,
    score,
    keptOldSeed,
    mishaps,
    view: secret?.view,
  };
}

/** A bot that scored nothing on its own device has nothing to rank, and plays another run. */
async function playToScore(serve, game, index, conditions?) {
  const run = await playHonestly(serve, game, index, conditions);
  const scoreless = run.score === 0 && run.upload?.verdict?.reason === 'no_score';
  // Where the referee keeps the clock, a 0 may be the network's doing, and must not be excused.
  const excused = scoreless && findRules(game).rules.clock !== 'referee';
  return excused ? playHonestly(serve, game, SPARE_SEEDS + index, conditions) : run;
}

const ranks = ({ upload, score }) =>
  upload?.verdict?.status === 'ranked' && upload.verdict.score === score;

/** Hangman's clock runs through an outage, and a word found in its last second scores 0. */
const wonTooLate = ({ mishaps, view }) =>
  mishaps.includes('outage') && view?.outcome === 'won' && view.secondsLeft === 0;

function whyNoSeal({ upload, keptOldSeed, mishaps }) {
  if (keptOldSeed) return 'no fresh seed came in time';
  if (upload.verdict.breakMs > PAUSE_MS / 2) return 'a pause was not heard';
  return mishaps.includes('reload') ? 'delays around a reload' : 'requests lost in a row';
}

/** `serve(path, key, body)` answers a POST with `{ status, body }`. The games take turns. */
export function testHonestRuns(serve, { first, count }) {
  const games = Object.keys(BOTS);
  const indexes = Array.from({ length: count }, (_, offset) => first + offset);

  test.for(games)('every honest run of %s ranks', { timeout: 300_000 }, async (game) => {
    const runs = [];
    for (const index of indexes.filter((index) => games[index % games.length] === game)) {
      runs.push(await playToScore(serve, game, index));
    }
    expect(runs.filter((run) => !ranks(run) && !wonTooLate(run))).toEqual([]);
    expect(runs.filter(wonTooLate).length).toBeLessThanOrEqual(1);

    const met = new Set(runs.flatMap((run) => run.mishaps));
    const due = [
      ...NETWORK_MISHAPS,
      ...(canStop(findRules(game).rules) ? CONDITIONS.worst.breaks : []),
    ];
    expect(due.filter((mishap) => !met.has(mishap))).toEqual([]);
  });

  const timed = games.filter((game) => findRules(game).rules.clock !== 'turns');
  test.for(timed)(
    'pauses, reloads and 800 ms each way never cost %s its seal',
    { timeout: 300_000 },
    async (game) => {
      for (const index of indexes.slice(0, count / 40)) {
        const seed = (2 + games.indexOf(game)) * SPARE_SEEDS + index;
        const { upload, mishaps } = await playHonestly(serve, game, seed, CONDITIONS.slow);
        expect(upload.verdict, `${seed}: ${mishaps}`).toMatchObject({ unbroken: true });
      }
    },
  );

  test(
    'with one request in ten lost too, all rank and 99 % are sealed',
    { timeout: 600_000 },
    async ({ annotate }) => {
      const runs = [];
      for (const index of indexes.slice(0, count / 2)) {
        const game = timed[index % timed.length];
        runs.push(await playToScore(serve, game, 10 * SPARE_SEEDS + index, CONDITIONS.lossy));
      }
      expect(runs.filter((run) => !ranks(run))).toEqual([]);
      const causes = runs.filter(({ upload }) => !upload.verdict.unbroken).map(whyNoSeal);
      const report = `${causes.length} of ${runs.length} have no seal: ${causes.sort().join('; ')}`;
      await annotate(report);
      expect(causes.length, report).toBeLessThanOrEqual(runs.length / 100);
    },
  );
}
