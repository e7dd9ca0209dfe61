import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { leaveSeat, ownKey, takeCardSeat } from '../../src/lib/client/club/seat-card';
import { backUpPlayers } from '../../src/lib/client/player/backup';
import { findPlayer, roster } from '../../src/lib/client/player/players.svelte';
import { RANKED } from '../../src/lib/client/run/request';
import { newRun } from '../../src/lib/client/run/run';
import { savedRuns, saveRun } from '../../src/lib/client/run/saved';
import { fakeClubServer, pass, refusal } from './support/club-server';

const OWN = 'a'.repeat(32);
const offline = () => Promise.reject(new TypeError('Failed to fetch'));
const keys = () => roster.players.map(({ key }) => key);
let server;

async function scan(name, isYours = false) {
  server.members = () => ({ id: name, name, host: false });
  await takeCardSeat('CARD', { code: 'CLUB', seat: { id: name, name, isCard: true, isYours } });
  return roster.currentKey;
}

function saveUnfinished(id, playerKey, request) {
  const started = { id, game: 'maze', version: 1, setup: { seed: 's' } };
  saveRun({ ...newRun(started, { playerKey, request, refereed: true }), tick: 50 });
}

beforeEach(() => {
  server = Object.assign(fakeClubServer(), {
    ...{ seat: () => ({}), device: () => ({}), inputs: () => ({ tick: 50 }) },
  });
  const stored = Object.create({
    getItem: (key) => stored[key],
    setItem: (key, value) => (stored[key] = value),
    removeItem: (key) => delete stored[key],
  });
  vi.stubGlobal('localStorage', stored);
  const players = [{ key: OWN, name: 'Own', nameUnsent: false }];
  Object.assign(roster, { currentKey: OWN, players, backedUp: undefined });
});
afterEach(() => (vi.useRealTimers(), vi.unstubAllGlobals()));

test("a card's seat goes to a key of its own, which the cookie never gets", async () => {
  const guest = await scan('Ana');
  expect(guest).not.toBe(OWN);
  expect(ownKey()).toBe(OWN);
  expect(await scan('Ana', true)).toBe(guest);
  await backUpPlayers();
  expect(server.asked('device')[0].body.keep).toEqual([OWN]);
});

test('the second card ends the first, whose run is sent and kept for its seat', async () => {
  const first = await scan('Ana');
  localStorage.setItem('arcade.study.Ana', '{}');
  saveUnfinished('round', first, { mode: 'round', round: 'r' });
  saveUnfinished('solo', first, RANKED);
  saveUnfinished('own', OWN, RANKED);
  const second = await scan('Bo');
  await pass(0);
  expect(keys()).toEqual([OWN, second]);
  expect(server.asked('seat')).toHaveLength(1);
  expect(server.asked('inputs')).toMatchObject([{ body: { to: 50 } }]);
  expect(savedRuns().map(({ playerKey }) => playerKey)).toEqual([first, OWN]);
  expect(localStorage.getItem('arcade.study.Ana')).toBeUndefined();

  await leaveSeat(second, 'CLUB', 'Bo');
  expect([roster.currentKey, keys()]).toEqual([OWN, [OWN]]);
});

test("the next pupil's card asks for the own player's seat back, which one with no card keeps", async () => {
  server.seat = vi.fn(() => refusal('no_card', 409));
  server.members = () => ({ id: 'Bo', name: 'Bo' });
  await takeCardSeat('CARD', { code: 'CLUB', you: { id: 'Own' }, seat: { isCard: true } });
  expect(server.seat).toHaveBeenCalledOnce();
  expect(keys()).toEqual([OWN, roster.currentKey]);
});

test('a guest leaves with no network, and the server is told later', async () => {
  const guest = await scan('Ana');
  server.seat = offline;
  await leaveSeat(guest, 'CLUB', 'Ana');
  expect(keys()).toEqual([OWN]);
  server.seat = vi.fn(() => ({}));
  await pass(10_000);
  expect(server.seat).toHaveBeenCalledOnce();
});

test("the device's own player stays, and is not told that they left if they did not", async () => {
  await leaveSeat(OWN, 'CLUB', 'Own');
  expect(keys()).toEqual([OWN]);
  server.seat = offline;
  await expect(leaveSeat(OWN, 'CLUB', 'Own')).rejects.toThrow();
});

test("a seat that leaves the device's own player takes its practice at a list along", async () => {
  const started = { id: 'study', game: 'maze', version: 1, setup: { seed: 's', words: [] } };
  saveRun(newRun(started, { playerKey: OWN, request: { mode: 'practice' }, refereed: false }));
  saveUnfinished('own', OWN, RANKED);
  expect(savedRuns()).toHaveLength(2);
  await leaveSeat(OWN, 'CLUB', 'Own');
  expect(savedRuns().map(({ id }) => id)).toEqual(['own']);
});

test.each([
  ['has been made a host', () => (server.seat = () => refusal('no_card', 409))],
  ['has taken a name for the boards', (key) => (findPlayer(key).name = 'Ace')],
])('a guest who %s becomes a player of the device', async (_, change) => {
  const first = await scan('Ana');
  change(first);
  const second = await scan('Bo');
  expect(keys()).toEqual([OWN, first, second]);
  expect(findPlayer(first).guest).toBeUndefined();
});
