import { env, SELF } from 'cloudflare:test';
import { describe, expect, test } from 'vitest';
import { call, expectRefusal, get, ORIGIN, scoring, start } from './support/api';
import { pass, SECOND } from './support/clock';

test('a chunk with a long list of junk is refused by its length, or by its first item', async () => {
  const run = await start();
  for (const [inputs, problem] of [
    [Array(130_000).fill(1), /^inputs: Too big/],
    [Array(50_000).fill([-1, -1, -1]), /^inputs\.0/],
  ]) {
    const reply = await run.send({ ...scoring(5), inputs });
    expectRefusal(reply, 422, 'invalid_input');
    expect(reply.body.error.message).toMatch(problem);
  }
  expect((await run.send(scoring(5))).body.result.score).toBe(5);
});

test('the OpenAPI document still requires a list, and gives its items and its length', async () => {
  const { Chunk } = (await get('/openapi.json')).components.schemas;
  expect(Chunk.required).toContain('inputs');
  expect(Chunk.properties.inputs).toMatchObject({
    type: 'array',
    maxItems: 50_007,
    items: { type: 'array' },
  });
});

describe('the admin token', () => {
  const RIGHT = env.ADMIN_TOKEN;

  async function statusOf(key, address, method = 'GET') {
    const headers = { 'CF-Connecting-IP': address, ...(key && { Authorization: `Bearer ${key}` }) };
    return (await SELF.fetch(`${ORIGIN}/api/admin/bans`, { method, headers })).status;
  }
  const times = (count, ask) =>
    Promise.all(Array.from({ length: count }, (_, index) => ask(index)));
  const countOf = (statuses, wanted) => statuses.filter((status) => status === wanted).length;

  test('can be tried 20 times a minute, by any method, from one network', async () => {
    const methods = ['GET', 'HEAD', 'OPTIONS', 'POST', 'DELETE'];
    const statuses = await times(30, (n) =>
      statusOf(`guess${n}`, `2001:db8::${n}`, methods[n % 5]),
    );
    expect([countOf(statuses, 401), countOf(statuses, 429)]).toEqual([20, 10]);
    expect(await statusOf(RIGHT, 'elsewhere')).toBe(200);
  });

  test('gets the same answer as a wrong one, until the minute is over', async () => {
    await times(20, () => statusOf('wrong', 'guesser'));
    const ask = (key) => call('GET', '/admin/bans', { key, address: 'guesser' });
    expectRefusal(await ask(RIGHT), 429, 'rate_limited');
    expect(await ask(RIGHT)).toEqual(await ask('wrong'));
    pass(60 * SECOND);
    expect((await ask(RIGHT)).status).toBe(200);
  });

  test('is not limited once it is known to be right, nor by requests with no token', async () => {
    await statusOf(RIGHT, 'office');
    expect(countOf(await times(25, () => statusOf(undefined, 'office')), 401)).toBe(25);
    expect(countOf(await times(40, () => statusOf(RIGHT, 'office')), 200)).toBe(40);
  });

  test("gives a guesser at the operator's address no more tries than the two have between them", async () => {
    await statusOf(RIGHT, 'school');
    expect(countOf(await times(30, () => statusOf('wrong', 'school')), 401)).toBe(20);
    expect(await statusOf(RIGHT, 'school')).toBe(429);
  });
});
