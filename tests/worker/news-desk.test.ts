// A desk of the test's own, on the real D1. Nothing tells it of a change but the test.
import { env } from 'cloudflare:test';
import { describe, expect, test, vi } from 'vitest';
import { NewsDesk } from '../../worker/clubs/news';
import { pass, SECOND } from './support/clock';
import { clubIdOf, enter, newClub, play } from './support/clubs';

async function newDesk(...names) {
  const club = await newClub(...names);
  const id = await clubIdOf(club.code);
  const db = { prepare: (sql) => env.DB.prepare(sql), batch: vi.fn((all) => env.DB.batch(all)) };
  const desk = new NewsDesk(db);
  return { club, db, desk, everything: () => desk.everything(id), changes: () => desk.changes(id) };
}

const idsOf = ({ results = [] }) => results.map(({ id }) => id);

describe('the cache', () => {
  test('thirty pages that ask at once cost the reads of one', async () => {
    const { db, desk, everything } = await newDesk();
    await everything();
    const reads = db.batch.mock.calls.length;
    desk.clearCache();
    await Promise.all(Array.from({ length: 30 }, everything));
    expect(db.batch).toHaveBeenCalledTimes(2 * reads);
  });

  test('a change that was never announced is seen after 15 s', async () => {
    const { club, everything } = await newDesk();
    await everything();
    await club.join('Ana');
    pass(15 * SECOND);
    expect((await everything()).club.members).toHaveLength(1);
    pass(SECOND);
    expect((await everything()).club.members).toHaveLength(2);
  });

  test('a failed read is not cached', async () => {
    const { db, everything } = await newDesk();
    db.batch.mockRejectedValueOnce(new Error('outage'));
    await expect(everything()).rejects.toThrow();
    expect((await everything()).club.name).toBe('5b');
  });

  test("homework's results are repeated for 45 s, and the live round's for good", async () => {
    const { club, desk, everything, changes } = await newDesk();
    const [homework, live] = [await club.round(), await club.round({ seconds: 30 })];
    await everything();
    desk.note({ round: homework.id });
    await changes();
    pass(45 * SECOND);
    expect(idsOf(await everything())).toEqual([live.id, homework.id]);
    pass(SECOND);
    expect(idsOf(await everything())).toEqual([live.id]);
  });

  test('nothing from before it was cleared is sent, though its round has left the list', async () => {
    const { club, desk, everything } = await newDesk();
    const live = await club.round({ seconds: 30 });
    expect(idsOf(await everything())).toEqual([live.id]);
    await env.DB.prepare('DELETE FROM rounds WHERE id = ?').bind(live.id).run();
    desk.clearCache();
    expect(idsOf(await everything())).toEqual([]);
  });
});

describe('changes', () => {
  test("a start is sent by itself, and the round's results follow", async () => {
    const { club, desk, changes } = await newDesk();
    const { id } = await club.round({ seconds: 60 });
    desk.note({});
    expect(Object.keys(await changes())).toEqual(['club']);
    expect(idsOf(await changes())).toEqual([id]);
    expect(desk.hasChanges).toBe(false);
  });

  test.each(['club', 'results'])('news of the %s outlasts a failed read', async (kind) => {
    const { club, db, desk, everything, changes } = await newDesk();
    const { id } = await club.round();
    await everything();
    desk.note(kind === 'club' ? {} : { round: id });
    db.batch.mockRejectedValueOnce(new Error('outage'));
    await expect(changes()).rejects.toThrow();
    expect(desk.hasChanges).toBe(true);
    expect(Object.keys(await changes())).toEqual([kind]);
  });

  test('a deleted club has no news and no members', async () => {
    const { club, desk, everything, changes } = await newDesk();
    await everything();
    expect(desk.isMember(club.host.id)).toBe(true);
    await club.host.ask('DELETE', '');
    desk.note({});
    expect([await changes(), desk.isMember(club.host.id)]).toEqual([undefined, false]);
  });

  test('only a host is told a new code', async () => {
    const { club, desk, everything } = await newDesk('Ana');
    const { code } = (await club.host.ask('PUT', '', { newCode: true })).body;
    const news = await everything();
    expect(desk.newsFor(club.host.id, news).club.code).toBe(code);
    expect(JSON.stringify(desk.newsFor(club.members[0].id, news))).not.toContain(code);
  });
});

test('a live round is finished when every player who is here has finished', async () => {
  const { club, desk, everything } = await newDesk('Ana', 'Bo');
  const [host, ana, bo] = [club.host, ...club.members];
  const round = await club.round({ seconds: 60 });
  async function isFinishedWith(...here) {
    desk.clearCache();
    await everything();
    return desk.finishedRound(here.map(({ id }) => id)) === round.id;
  }
  await play(ana, round, 1);
  expect(await isFinishedWith(ana, bo), 'Bo has not played').toBe(false);
  expect(await isFinishedWith(ana, host), 'the host only watches').toBe(true);
  expect(await isFinishedWith(host), 'no player is here').toBe(false);
  await enter(host, round);
  expect(await isFinishedWith(ana, host), 'the host plays').toBe(false);
  pass(60 * SECOND);
  expect(await isFinishedWith(ana), 'it has closed').toBe(false);
});
