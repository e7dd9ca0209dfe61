import { expect, test } from 'vitest';
import { route } from '$lib/client/server/api';

test('a parameter stays one segment of the path, and an absent query value is left out', () => {
  const params = { game: '../me?x' };
  expect(route('GET /boards/{game}', { params, query: { period: undefined } })).toEqual({
    method: 'GET',
    url: '/api/boards/..%2Fme%3Fx',
  });
  const { url } = route('DELETE /admin/spare-runs', { query: { days: 9, after: 'a&b' } });
  expect(url).toBe('/api/admin/spare-runs?days=9&after=a%26b');
});
