import { expect, test } from 'vitest';
import { isFinal, readReply, route } from '$lib/client/server/api';

test('a parameter stays one segment of the path, and an absent query value is left out', () => {
  const params = { game: '../me?x' };
  expect(route('GET /boards/{game}', { params, query: { period: undefined } })).toEqual({
    method: 'GET',
    url: '/api/boards/..%2Fme%3Fx',
  });
  const { url } = route('DELETE /admin/spare-runs', { query: { days: 9, after: 'a&b' } });
  expect(url).toBe('/api/admin/spare-runs?days=9&after=a%26b');
});

test.each([
  ['the server', { error: { code: 'forbidden', message: 'No.' } }, true],
  ['a proxy', { error: 'Forbidden' }, false],
  ['a proxy with nothing to say', null, false],
])('only its own refusal is final: a 403 from %s', async (_, body, final) => {
  const failure = await readReply({}, Response.json(body, { status: 403 })).catch((error) => error);
  expect(isFinal(failure)).toBe(final);
});
