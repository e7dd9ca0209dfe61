import { describe, expect, test } from 'vitest';
import { MS_PER_TICK } from '../../src/lib/engine/time';
import { chunkKnowing } from '../bots/word-run';
import { call } from './support/api';
import { pass } from './support/clock';
import { enter, newClub, play } from './support/clubs';

test('a club shows every place only once a host has chosen to', async () => {
  const club = await newClub('Ana');
  const [ana] = club.members;
  expect((await ana.ask('GET', '')).body.showAll).toBe(false);
  expect((await ana.ask('PUT', '', { showAll: true })).status).toBe(403);
  await club.host.ask('PUT', '', { showAll: true });
  await club.host.ask('PUT', '', { name: '6b' });
  expect((await ana.ask('GET', '')).body.showAll).toBe(true);
});

test('replies list everybody, and tell the hall whose place it may speak of', async () => {
  const club = await newClub('A', 'B', 'C', 'D', 'E');
  const round = await club.round();
  for (const [index, member] of club.members.entries()) await play(member, round, 9 - index);
  const last = club.members[4];
  const shows = async ({ key }) => (await call('GET', '/clubs', { key })).body.clubs[0].showsPlace;

  expect((await last.ask('GET', `/rounds/${round.id}`)).body.entries).toHaveLength(5);
  expect((await last.ask('GET', '/table')).body).toMatchObject({
    entries: { length: 6 },
    played: 1,
  });
  expect((await club.host.ask('GET', '/table')).body.played).toBe(0);
  expect(await Promise.all(club.members.map(shows))).toEqual([true, true, true, false, false]);
  expect(await shows(club.host)).toBe(true);

  await club.host.ask('PUT', '', { showAll: true });
  expect(await shows(last)).toBe(true);
  await club.host.ask('PUT', '', { showAll: false });
  await club.host.ask('DELETE', `/members/${club.members[0].id}`);
  expect(await shows(last)).toBe(true);
});

describe('a calm round', () => {
  /** Ana gets one word right, Ben all four, and Cem none. Dea does not play. */
  async function playedCalmly() {
    const club = await newClub('Ana', 'Ben', 'Cem', 'Dea');
    const text = 'cat = Katze\ndog = Hund\nfox = Fuchs\nowl = Eule';
    await club.host.ask('PUT', '/words', { title: 'Animals', text });
    const round = await club.round({ game: 'maze', words: 'Animals', calm: true, seconds: 600 });
    for (const [index, right] of [1, 4, 0].entries()) {
      const run = await enter(club.members[index], round);
      const chunk = chunkKnowing(run.setup, right);
      pass(chunk.to * MS_PER_TICK);
      await run.send(chunk);
    }
    return { club, round };
  }

  test('gives each who takes part one rank and one point, in an order that tells nothing', async () => {
    const { club, round } = await playedCalmly();
    const level = ['Ana', 'Ben', 'Cem'].map((name) => ({ name, rank: 1, points: 1 }));
    const { entries, evening } = await club.results(round);
    expect(entries.map(({ score }) => score)).toEqual([1, 4, 0]);
    expect(entries).toMatchObject(level);
    expect(evening).toMatchObject(level);
    expect((await club.host.ask('GET', '/report')).body.rounds[0].entries).toMatchObject(level);
    expect((await club.host.ask('GET', '/table')).body.entries).toMatchObject([
      ...level,
      { name: 'Host', points: 0 },
      { name: 'Dea', points: 0 },
    ]);
  });

  test('takes its point back with a struck run, and all of them when it is cancelled', async () => {
    const { club, round } = await playedCalmly();
    const withPoints = async () => (await club.table()).filter(([, points]) => points > 0);
    const [{ run }] = (await club.results(round)).entries;
    await club.host.ask('PUT', `/rounds/${round.id}/runs/${run}`, { struck: true });
    expect(await withPoints()).toEqual([
      ['Ben', 1],
      ['Cem', 1],
    ]);
    await club.host.ask('DELETE', `/rounds/${round.id}`);
    expect(await withPoints()).toEqual([]);
  });
});
