import { env } from 'cloudflare:test';
import { expect, test } from 'vitest';
import fixture from '../durability/fixtures/982a7b6-words.json';
import { call, expectRefusal, newKey } from './support/api';
import { migrate, restore } from './support/release';
import { rows } from './support/storage';

test("a release's members stay as they were, and its seat code still works once", async () => {
  await restore(fixture, '0011');
  const [{ id, club }] = fixture.tables.members;
  const { code } = fixture.tables.clubs.find((stored) => stored.id === club);
  await env.DB.prepare(
    "UPDATE members SET seat_code = 'K7MP2XQD', seat_code_until = ? WHERE id = ?",
  )
    .bind(Date.now() + 1000, id)
    .run();
  const before = await rows('members');
  await migrate();
  expect(await rows('members')).toMatchObject(before);

  const take = () =>
    call('POST', `/clubs/${code}/members`, { key: newKey(), body: { seat: 'k7mp-2xqd' } });
  expect((await take()).body.id).toBe(id);
  expectRefusal(await take(), 403, 'wrong_seat');
});
