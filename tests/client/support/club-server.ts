// A club's server as a page sees it. Nothing here touches the network.
import { vi } from 'vitest';

export const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
export const refusal = (code, status) => Response.json({ error: { code } }, { status });

class FakeSocket extends EventTarget {
  readyState = 0;
  /** It looks open, but nothing gets through. */
  isCut = false;
  claims = [];

  constructor(public url) {
    super();
  }

  send(text) {
    if (text !== 'ping') this.claims.push(JSON.parse(text));
    else if (!this.isCut) queueMicrotask(() => this.#emit('message', { data: 'pong' }));
  }

  close() {
    this.readyState = 3;
  }

  open() {
    this.readyState = 1;
    return this.#emit('open');
  }

  receive(news) {
    this.#emit('message', { data: JSON.stringify(news) });
  }

  hangUp(code = 1006) {
    this.close();
    this.#emit('close', { code });
  }

  fail() {
    this.close();
    this.#emit('error').hangUp();
  }

  #emit(type, fields = {}) {
    const event = Object.assign(new Event(type), fields);
    this[`on${type}`]?.(event);
    this.dispatchEvent(event);
    return this;
  }
}

/** Winds the clock to 0. A request is answered by the method named as the last part of its path. */
export function fakeClubServer() {
  const server = {
    requests: [],
    sockets: [],
    asked: (name) => server.requests.filter((request) => request.name === name),
    onSocket: (socket) => socket.open(),
    tickets: () => ({ ticket: server.asked('tickets').length }),
    polls: () => ({}),
  };
  vi.useFakeTimers({ now: 0 });
  vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden: false }));
  vi.stubGlobal('location', { origin: 'http://arcade.test' });
  vi.stubGlobal('WebSocket', function (url) {
    const socket = new FakeSocket(url);
    server.sockets.push(socket);
    setTimeout(() => server.onSocket(socket), 10);
    return socket;
  });
  WebSocket.OPEN = 1;
  vi.stubGlobal('fetch', async (url, { body = '{}' }) => {
    const name = url.split('/').at(-1);
    server.requests.push({ name, at: Date.now(), body: JSON.parse(body) });
    const reply = await server[name](JSON.parse(body));
    return reply instanceof Response ? reply : Response.json(reply);
  });
  return server;
}
