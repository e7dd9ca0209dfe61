import { SELF } from 'cloudflare:test';
import { expect } from 'vitest';
import { QUIT } from '$lib/engine/log';
import { ERROR_STATUS } from '$lib/protocol/errors';
import { pass, SECOND } from './clock';

export const ORIGIN = 'https://arcade.test';

export const newKey = () => crypto.randomUUID().replaceAll('-', '');

/** A string body is sent as it is. Each key has an address of its own unless one is given. */
export async function call(method, path, { key, body, address = key } = {}) {
  const response = await SELF.fetch(`${ORIGIN}/api${path}`, {
    method,
    headers: key ? { Authorization: `Bearer ${key}`, 'CF-Connecting-IP': address } : {},
    body: typeof body === 'object' ? JSON.stringify(body) : body,
  });
  return { status: response.status, body: await response.json() };
}

export const get = async (path, key) => (await call('GET', path, { key })).body;
export const rename = (key, name) => call('PUT', '/me', { key, body: { name } });

export function expectRefusal(reply, status, code) {
  expect(reply).toMatchObject({ status, body: { error: { code, message: expect.any(String) } } });
  expect(ERROR_STATUS[code]).toBe(status);
}

/** Starts a run, by default of the tally game on the pausable clock. */
export async function start({ key = newKey(), game = 'pausable', ...order } = {}) {
  const { status, body } = await call('POST', '/runs', { key, body: { game, ...order } });
  expect(status).toBe(201);
  const send = (chunk, sender = key) =>
    call('POST', `/runs/${body.id}/inputs`, { key: sender, body: chunk });
  return { ...body, key, send };
}

/** A whole run of the tally game in one chunk. */
export function scoring(score) {
  return {
    from: 0,
    to: 2,
    inputs: [
      [0, score],
      [1, QUIT],
    ],
    score,
  };
}

export async function finish(score, key, order) {
  const run = await start({ key, ...order });
  return { ...run, result: (await run.send(scoring(score))).body.result };
}

/** A run that ranks without the seal: its browser claims a pause of a minute. */
export async function finishUnsealed(score, key, order) {
  const run = await start({ key, ...order });
  pass(60 * SECOND);
  return { ...run, result: (await run.send({ ...scoring(score), pausedMs: 60_000 })).body.result };
}
