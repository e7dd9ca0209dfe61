import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MoveSocket } from '$lib/client/club/move-socket';
import { fakeClubServer, pass } from './support/club-server';

let server, carrier, post, addressOf;
const send = (seq, run = 'a') => carrier.send(run, { seq, action: 65 }, post);

/** The first move goes by HTTP, while the socket opens. */
async function connect() {
  await send(0);
  await pass(100);
  post.mockClear();
  return server.sockets[0];
}

beforeEach(() => {
  server = fakeClubServer();
  post = vi.fn(async () => ({ by: 'http' }));
  addressOf = vi.fn(async (run) => `ws://arcade.test/${run}`);
  carrier = new MoveSocket(addressOf);
});
afterEach(() => vi.useRealTimers());

test('a move goes by the socket once that is open, and not by HTTP', async () => {
  const socket = await connect();
  const reply = send(1);
  socket.receive({ seq: 2 });
  expect(await reply).toEqual({ seq: 2 });
  await pass(60_000);
  expect([socket.claims, socket.readyState]).toEqual([[{ seq: 1, action: 65 }], 1]);
  expect(post).not.toHaveBeenCalled();
});

test.each([
  ['closes', (socket) => socket.hangUp()],
  ['is silent for 2 s', () => pass(2000)],
])('a move whose socket %s goes by HTTP, and a new socket waits for 30 s', async (_, breakIt) => {
  const socket = await connect();
  const reply = send(1);
  await breakIt(socket);
  expect(await reply).toEqual({ by: 'http' });
  expect(await send(2)).toEqual({ by: 'http' });
  expect([addressOf.mock.calls.length, socket.readyState]).toEqual([1, 3]);
  await pass(30_000);
  await send(3);
  await pass(100);
  expect(server.sockets.map(({ readyState }) => readyState)).toEqual([3, 1]);
});

test('where sockets do not work, none is tried', async () => {
  addressOf.mockReturnValue(undefined);
  expect(await connect()).toBeUndefined();
});

test("the verdict closes the socket, and the next run's moves do not go to the last", async () => {
  const socket = await connect();
  const reply = send(1);
  socket.receive({ result: {} });
  await reply;
  expect(await send(0, 'b')).toEqual({ by: 'http' });
  await pass(100);
  expect(server.sockets.map(({ url, readyState }) => [url.at(-1), readyState])).toEqual([
    ['a', 3],
    ['b', 1],
  ]);
});

test('a ticket that comes after the page has left opens nothing', async () => {
  const reply = send(0);
  carrier.close();
  await reply;
  await pass(60_000);
  await send(1);
  await pass(100);
  expect(server.sockets).toEqual([]);
});
