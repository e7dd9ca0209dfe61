// A page that hears nothing sends its request again, so a busy server gets copies of what it is doing.
import { env, runInDurableObject } from 'cloudflare:test';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Club } from '../../worker/clubs/club';
import { sha256 } from '../../worker/random';
import { scoring, start } from './support/api';
import { pass, SECOND } from './support/clock';
import { enter, newClub } from './support/clubs';
import { inReferee } from './support/storage';

function watch(prototype, method) {
  const spy = vi.spyOn(prototype, method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

test('copies of a last chunk, and the alarm, share one write and one announcement', async () => {
  const { members, round } = await newClub('Ada');
  const run = await enter(members[0], await round());
  const playerId = await sha256(run.key);
  const trips = watch(Object.getPrototypeOf(env.DB), 'batch');
  const announcements = watch(Club.prototype, 'changed');

  const replies = await runInDurableObject(env.REFEREE.getByName(run.id), async (referee) => {
    const copies = [1, 2, 3].map(() => referee.submit(run.id, playerId, scoring(5)));
    await referee.alarm();
    return Promise.all(copies);
  });
  expect(replies).toMatchObject(Array(3).fill({ reply: { verdict: { score: 5 } } }));
  expect(trips).toHaveBeenCalledOnce();
  expect(announcements).toHaveBeenCalledOnce();
});

test('a copy that was quicker, but changes no verdict, writes nothing to the storage', async () => {
  const run = await start();
  pass(3 * SECOND);
  await run.send(scoring(5));
  const writes = await inReferee(run, ({ kv }) => watch(Object.getPrototypeOf(kv), 'put'));
  const { body } = await run.send({ ...scoring(5), waitedMs: 3 * SECOND });
  expect(body.result.status).toBe('ranked');
  expect(writes).not.toHaveBeenCalled();
});
