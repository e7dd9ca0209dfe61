import { expect, test } from 'vitest';
import { withRetries } from '$lib/client/server/api';
import { LocalMatch } from '$lib/client/play/local-match';
import { MoveUploader } from '$lib/client/server/move-uploader';
import { RemoteMatch } from '$lib/client/play/remote-match';
import { newRun } from '$lib/client/run/run';
import { ChunkUploader } from '$lib/client/server/chunk-uploader';
import { between, pick } from '$lib/engine/random';
import { COUNTDOWN_MS, MS_PER_TICK, TICKS_PER_SECOND } from '$lib/engine/time';
import { follower } from '$lib/games/hangman/follower';
import { findRules } from '$lib/games/rulebook';
import { hasDaily } from '$lib/kit/about';
import { chance, nthSeed, playerRandom } from '../bots/bot';
import { BOTS } from '../bots/every-game';
import { seedDealing } from './dealing';
import { Network } from './network';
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

/** What one run is put through. Times are beats of play. */
function drawOrdeal(random, rules) {
  // Now and then a run is long enough for a clock's error to add up to more than the 4 s allowed.
  const seconds = chance(random, 0.02) ? 600 : between(random, 20, 100);
  const moment = (odds, latest) =>
    chance(random, odds) ? between(random, 1, latest * TICKS_PER_SECOND) : undefined;
  return {
    beats: seconds * TICKS_PER_SECOND,
    deviceRate: pick(random, [0.99, 1, 1.01]),
    outageAt: moment(0.5, rules.clock === 'referee' ? 4 : 20),
    pauseAt: moment(canStop(rules) ? 0.5 : 0, 20),
    /** A closed lid gives no warning: the frames just stop. */
    sleeps: chance(random, 0.5),
  };
}

/** Wires a started run to its match and its uploader, as the play page does. */
function takeSeat(rules, started, { actions, post, report }) {
  const run = newRun(started, { refereed: true });
  const secret = run.kind === 'remote';
  const uploader = secret
    ? new MoveUploader(
        run,
        (move, timeoutMs) => post(`/runs/${run.id}/moves`, move, timeoutMs),
        report,
      )
    : new ChunkUploader(
        run,
        (chunk, timeoutMs) => post(`/runs/${run.id}/inputs`, chunk, timeoutMs),
        report,
      );
  const host = { actions: actions(run), emit() {}, save() {}, send: () => uploader.flush() };
  return secret ? new RemoteMatch(follower, run, host) : new LocalMatch(rules, run, host);
}

function playThrough(match, ordeal, timeline, network) {
  let beat = 0;
  const frames = () => {
    match.resume();
    timeline.every(MS_PER_TICK / ordeal.deviceRate, frame);
  };
  function frame() {
    match.frame(MS_PER_TICK);
    if (++beat === ordeal.outageAt) network.beginOutage();
    if (match.over || beat !== ordeal.pauseAt) return !match.over;
    network.mishaps.add(ordeal.sleeps ? 'sleep' : 'pause');
    if (!ordeal.sleeps) match.pause();
    timeline.after(PAUSE_MS, () => {
      if (ordeal.sleeps) match.frame(PAUSE_MS);
      frames();
    });
    return false;
  }
  match.pause();
  timeline.after(match.pausable ? COUNTDOWN_MS : 0, frames);
}

/** Plays the `index`-th run, and returns the last thing that its player was told. */
async function playHonestly(serve, game, index, { unbroken = false } = {}) {
  const { about, rules } = findRules(game);
  const random = playerRandom(index);
  const key = nthSeed(index);
  const ordeal = drawOrdeal(random, rules);
  if (unbroken) ordeal.outageAt = ordeal.pauseAt = undefined;
  const timeline = new Timeline(ordeal.deviceRate, playerRandom(-2_000_000 - index));
  const network = new Network(timeline, random, unbroken);
  const post = (path, body, timeoutMs) => network.request(() => serve(path, key, body), timeoutMs);
  const actions = (run) => handsFor(rules, run, random, ordeal.beats);
  // Hangman's clock never stops, and only its longest round has time to spare for an outage.
  const options = rules.clock === 'referee' && ordeal.outageAt ? { length: 9 } : undefined;
  const mode = hasDaily(about) && !options && chance(random, 0.25) ? 'daily' : 'ranked';

  let upload, match;
  const report = (latest) => (upload = latest);
  const start = () =>
    void withRetries((timeoutMs) => post('/runs', { game, mode, options }, timeoutMs)).then(
      (started) => {
        match = takeSeat(rules, started, { actions, post, report });
        playThrough(match, ordeal, timeline, network);
      },
    );
  const unseed = seedDealing(playerRandom(-1_000_000 - index));
  await timeline.run(start, GIVE_UP_MS).finally(unseed);
  return { index, mode, ordeal, upload, score: match.run.score, mishaps: [...network.mishaps] };
}

/** A bot that scored nothing on its own device has nothing to rank, and plays another run. */
async function playToScore(serve, game, index) {
  const run = await playHonestly(serve, game, index);
  const scoreless = run.score === 0 && run.upload?.verdict?.reason === 'no_score';
  // Where the referee keeps the clock, a 0 may be the network's doing, and must not be excused.
  const excused = scoreless && findRules(game).rules.clock !== 'referee';
  return excused ? playHonestly(serve, game, SPARE_SEEDS + index) : run;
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
    const ranks = ({ upload, score }) =>
      upload?.verdict?.status === 'ranked' && upload.verdict.score === score;
    expect(runs.filter((run) => !ranks(run))).toEqual([]);

    const met = new Set(runs.flatMap((run) => run.mishaps));
    const due = [...NETWORK_MISHAPS, ...(canStop(findRules(game).rules) ? ['pause', 'sleep'] : [])];
    expect(due.filter((mishap) => !met.has(mishap))).toEqual([]);
  });

  const timed = games.filter((game) => findRules(game).rules.clock !== 'turns');
  test.for(timed)(
    'with no pause or loss, 800 ms each way never costs %s its seal',
    { timeout: 300_000 },
    async (game) => {
      for (const index of indexes.slice(0, count / 40)) {
        // Each run has a player of its own, who has not had their daily yet.
        const seed = (2 + games.indexOf(game)) * SPARE_SEEDS + index;
        const { upload, ordeal } = await playHonestly(serve, game, seed, { unbroken: true });
        expect(upload.verdict, JSON.stringify(ordeal)).toMatchObject({ unbroken: true });
      }
    },
  );
}
