import { env, SELF } from 'cloudflare:test';
import { expect, vi } from 'vitest';
import { call, newKey, ORIGIN, scoring, start } from './api';
import { inReferee } from './storage';

/** A club whose host is Host, with a member for each name. Each is `{ key, id, name, ask }`. */
export async function newClub(...names) {
  const key = newKey();
  const founded = await call('POST', '/clubs', { key, body: { name: '5b', memberName: 'Host' } });
  expect(founded.status).toBe(201);
  const { code } = founded.body;
  const asker = (own) => (method, path, body?) =>
    call(method, path.startsWith('/rounds/') ? path : `/clubs/${code}${path}`, { key: own, body });
  async function join(name, own = newKey()) {
    const { status, body } = await asker(own)('POST', '/members', { name });
    expect(status).toBe(200);
    return { ...body, key: own, ask: asker(own) };
  }
  const host = await join('', key);
  const members = [];
  for (const name of names) members.push(await join(name));

  /** Sets a round, by default an open one of the tally game, and waits until it opens. */
  async function round(asked = {}) {
    const closesAt = asked.seconds ? undefined : new Date(Date.now() + 3_600_000).toISOString();
    const { status, body } = await host.ask('POST', '/rounds', {
      ...{ game: 'pausable', closesAt, ...asked },
    });
    expect(status, JSON.stringify(body)).toBe(201);
    vi.setSystemTime(body.opensAt);
    return body;
  }
  const results = async ({ id }) => (await host.ask('GET', `/rounds/${id}`)).body;
  const table = async (query = '') =>
    (await host.ask('GET', `/table${query}`)).body.entries.map(({ name, points }) => [
      name,
      points,
    ]);
  return { code, host, members, join, round, results, table, stranger: asker(newKey()), asker };
}

export const enter = ({ key }, { id, game }) => start({ key, game, mode: 'round', round: id });

export const tryToEnter = ({ key }, { id, game }) =>
  call('POST', '/runs', { key, body: { game, mode: 'round', round: id } });

export async function play(member, round, score) {
  const run = await enter(member, round);
  const chunk = score ? scoring(score) : { from: 0, to: 1, inputs: [[0, 0]], score: 0 };
  return { ...run, result: (await run.send(chunk)).body.result };
}

/** Plays the member's next word. `guesses` is given the word, which no player can read. */
export async function playWord(member, round, guesses = (word) => new Set(word)) {
  const run = await enter(member, round);
  const { word } = await inReferee(run, ({ kv }) => kv.get('run').setup);
  let reply;
  for (const [seq, letter] of [...guesses(word)].entries()) {
    const body = { seq, action: letter.charCodeAt(0) };
    reply = await call('POST', `/runs/${run.id}/moves`, { key: member.key, body });
  }
  return { ...run, word, result: reply?.body.result };
}

export const openSocket = (code, ticket) =>
  SELF.fetch(`${ORIGIN}/api/clubs/${code}/live?ticket=${ticket}`, {
    headers: { Upgrade: 'websocket' },
  });

/** A member's socket. `heard` resolves to the first message for which `test` holds. */
export async function listen(code, member) {
  const { ticket } = (await member.ask('POST', '/tickets')).body;
  const socket = (await openSocket(code, ticket)).webSocket;
  const messages = [];
  socket.addEventListener('message', ({ data }) => void messages.push(JSON.parse(data)));
  const closed = new Promise((resolve) => socket.addEventListener('close', resolve));
  socket.accept();
  async function heard(test) {
    for (let waits = 0; waits < 1000 && !messages.some(test); waits++) await scheduler.wait(20);
    expect(messages.some(test), JSON.stringify(messages)).toBe(true);
    return messages.find(test);
  }
  return { socket, messages, closed, heard };
}

export const clubIdOf = (code) =>
  env.DB.prepare('SELECT id FROM clubs WHERE code = ?').bind(code).first('id');
