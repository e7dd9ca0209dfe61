import { env } from 'cloudflare:test';
import { expect } from 'vitest';
import { sha256 } from '../../../worker/random';
import { call, get } from './api';

export const admin = (method, path) =>
  call(method, `/admin${path}`, { key: env.ADMIN_TOKEN, address: crypto.randomUUID() });

export const see = async (path) => (await admin('GET', path)).body;

export async function act(path) {
  const { status, body } = await admin('POST', path);
  expect(status).toBe(200);
  return body;
}

export const onRun = ({ id }, kind) => act(`/runs/${id}/${kind}`);
export const onPlayer = async ({ key }, kind) => act(`/players/${await sha256(key)}/${kind}`);
export const report = ({ id }, reason?) =>
  call('POST', `/runs/${id}/report${reason ? `?reason=${reason}` : ''}`);
export const find = (name) => see(`/players?name=${encodeURIComponent(name)}`);
export const queued = async () => (await see('/queue')).runs.map(({ id }) => id);
export const scoresOn = async (path) => (await get(path)).entries.map(({ score }) => score);

/** Leaves a run as the referee leaves one that it holds. */
export const hold = ({ id }) =>
  env.DB.batch([
    env.DB.prepare("UPDATE runs SET status = 'held', hold = 'Too quick.' WHERE id = ?").bind(id),
    env.DB.prepare('DELETE FROM bests WHERE run = ?').bind(id),
  ]);
