import { SELF } from 'cloudflare:test';
import { expect, test } from 'vitest';
import { finish, newKey, ORIGIN } from './support/api';

const ask = (path, cookie, init, origin = ORIGIN) =>
  SELF.fetch(`${origin}/api${path}`, { ...init, headers: { Cookie: cookie } });

async function change(cookie, keep, forget = [], origin?) {
  const init = { method: 'PUT', body: JSON.stringify({ keep, forget }) };
  return (await ask('/device', cookie, init, origin)).headers.get('Set-Cookie');
}

const keysIn = async (cookie) => (await (await ask('/device', cookie)).json()).keys;

test('the cookie is hidden from scripts and other sites, and is sent to one path', async () => {
  const attributes = async (origin) =>
    (await change('', [newKey()], [], origin)).split('; ').slice(1).sort();
  const always = ['HttpOnly', 'Max-Age=34560000', 'Path=/api/device', 'SameSite=Strict'];
  expect(await attributes(ORIGIN)).toEqual([...always, 'Secure']);
  expect(await attributes('http://classroom.test')).toEqual(always);
});

test('keys are added to those that it has, and go only when asked', async () => {
  const [ada, bo] = [newKey(), newKey()];
  const both = await change(await change('', [ada]), [bo]);
  expect(await keysIn(both)).toEqual([bo, ada]);
  expect(await keysIn(await change(both, [], [bo]))).toEqual([ada]);
  expect(await change(both, [], [ada, bo])).toContain('Max-Age=0');
  expect(await keysIn('players=<script>')).toEqual([]);
});

test('it keeps the latest 100 players, which a browser has room for', async () => {
  const keys = Array.from({ length: 101 }, newKey);
  const cookie = await change(await change('', keys.slice(1)), keys.slice(0, 1));
  expect(await keysIn(cookie)).toEqual(keys.slice(0, 100));
  expect(cookie.length).toBeLessThan(4096);
});

test('no other route accepts it', async () => {
  const cookie = await change('', [(await finish(9)).key]);
  for (const method of ['GET', 'DELETE'])
    expect((await ask('/me', cookie, { method })).status).toBe(401);
  expect(await (await ask('/boards/pausable', cookie)).json()).not.toHaveProperty('you');
});
