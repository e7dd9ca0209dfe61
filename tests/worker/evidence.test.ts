// What a referee keeps between chunks for a game's test for bots.
import { beforeEach, expect, test } from 'vitest';
import { playerRandom } from '../bots/bot';
import { seedDealing } from '../honest/dealing';
import { expectRefusal, start } from './support/api';
import { deliver, played, skilled } from './support/real-games';
import { inReferee } from './support/storage';

const FIXED_DELAY = { reactionMs: 250, errorRate: 0 };

const dealing = playerRandom(0);
beforeEach(() => seedDealing(dealing));

async function prepare(game, seconds) {
  const run = await start({ game });
  return { ...run, chunks: played(run, skilled(game, FIXED_DELAY), seconds) };
}

const evidenceOf = (run) => inReferee(run, ({ kv }) => kv.get('run').evidence);

test.for(['colorstack', 'char-invaders', 'kids-vs-icecream'])(
  'a fixed delay of 250 ms is held in %s, by evidence from many chunks',
  async (game) => {
    const run = await prepare(game, 120);
    expect((await deliver(run, run.chunks)).body.result.status).toBe('held');
  },
);

test('a refused chunk adds nothing to the evidence', async () => {
  const run = await prepare('char-invaders', 45);
  const [first, second] = run.chunks;
  await deliver(run, [first]);
  expectRefusal(await deliver(run, [{ ...second, score: 1 }]), 422, 'score_mismatch');
  await run.send(second);
  // Nothing is missed, and each meteor is alone in the sky.
  const { waits } = await evidenceOf(run);
  expect(waits).toEqual({ 16: first.inputs.length + second.inputs.length });
});

test.for([
  ['colorstack', 'held'],
  ['char-invaders', 'held'],
  ['kids-vs-icecream', 'held'],
  // That evidence does not say whether the race began at once.
  ['maze', 'ranked'],
])(
  'an open run of %s whose evidence is three numbers plays on, and is %s',
  async ([game, status]) => {
    const run = await prepare(game, 120);
    await deliver(run, run.chunks.slice(0, 1));
    await inReferee(run, ({ kv }) => {
      const { evidence, ...rest } = kv.get('run');
      kv.put('run', { ...rest, evidence: { tries: evidence.tries, uncanny: 0, since: 0 } });
    });
    expect((await deliver(run, run.chunks.slice(1))).body.result.status).toBe(status);
  },
);
