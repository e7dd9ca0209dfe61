import { expect, test } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { callAs, dealAndPlay, newKey } from './support/seeding';
import { Server } from './support/server';

const KILLS = 20;
const RUNS_PER_KILL = 8;
/** Spreads the runs out, so that a kill finds them at different stages. */
const STAGGER_MS = 5;

const server = new Server();
test.afterAll(() => server.remove());

const finish = ({ key, id, chunk }) => callAs(server, key, 'POST', `runs/${id}/inputs`, chunk);

/** Finishes the runs together, and kills the server the moment that `verdicts` have come. */
async function finishUntilKilled(runs, verdicts) {
  const judged = [];
  let killed;
  const attempts = runs.map(async (run, index) => {
    await sleep(index * STAGGER_MS);
    const { result } = await finish(run).catch(() => ({}));
    if (result && judged.push(run) === verdicts) killed = server.crash();
  });
  await Promise.all(attempts);
  expect(killed).toBeDefined();
  await killed;
  return judged;
}

async function expectKeptOnce({ id, key, replay }) {
  const kept = [{ run: id, score: replay.score }];
  // Now and then the bot scores nothing, and such a run is on no board.
  const bests = replay.score > 0 ? kept : [];
  expect(await callAs(server, key, 'GET', 'me')).toMatchObject({ history: kept, bests });
  expect((await callAs(server, key, 'GET', `runs/${id}`)).replay).toEqual(replay);
}

test('SIGKILL while runs are finishing loses none and doubles none', async () => {
  test.setTimeout(600_000);
  let cutOff = 0;
  await server.start({ detached: true });
  // Verdicts can bunch before a kill lands, so it goes on until enough runs have been cut off.
  for (let kill = 0; kill < KILLS || cutOff < KILLS; kill++) {
    const deal = () => dealAndPlay(server, newKey(), { game: 'dungeon' });
    const runs = await Promise.all(Array.from({ length: RUNS_PER_KILL }, deal));
    const judged = await finishUntilKilled(runs, 1 + (kill % 4));
    await server.start({ detached: true });

    // Checked before anything is sent again, which would mend a loss.
    await Promise.all(judged.map(expectKeptOnce));
    const unjudged = runs.filter((run) => !judged.includes(run));
    cutOff += unjudged.length;
    await Promise.all(unjudged.map((run) => finish(run).then(() => expectKeptOnce(run))));
  }
});
