import { env } from 'cloudflare:test';
import { app } from '../../worker/app';
import { testHonestRuns } from '../honest/suite';

/** Calls the Worker's app itself: `SELF.fetch` grows slower with every request that it carries. */
async function serve(path, key, body) {
  const headers = { Authorization: `Bearer ${key}`, 'CF-Connecting-IP': key };
  const init = { method: 'POST', headers, body: JSON.stringify(body) };
  const response = await app.request(`/api${path}`, init, env);
  return { status: response.status, body: await response.json() };
}

testHonestRuns(serve, { first: 2000, count: 240 });
