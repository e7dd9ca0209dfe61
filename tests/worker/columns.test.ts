import { env } from 'cloudflare:test';
import { beforeEach, expect, test } from 'vitest';
import { flag, integer, json, text, time } from '../../worker/store/columns';
import { execute, readAll, select } from '../../worker/store/sql';

const read = (selected, columns) => readAll(env.DB, `SELECT ${selected} FROM players`, [], columns);

beforeEach(() =>
  env.DB.exec("INSERT INTO players (id, banned, erased_at) VALUES ('ada', TRUE, 86400001)"),
);

test('a row has the columns that its query names, converted, and none that is NULL', async () => {
  const rows = await read('*, json_array(id) AS ids', {
    name: text.optional(),
    banned: flag,
    erased_at: time,
    ids: json(text.array()),
  });
  expect(rows).toStrictEqual([
    { banned: true, erased_at: '1970-01-02T00:00:00.001Z', ids: ['ada'] },
  ]);
});

test.each([
  ['a name that is not selected', 'name', { nmae: text.optional() }, 'no column "nmae"'],
  ['a wrong type', 'id', { id: integer }, '"id" is wrong'],
  ['a time taken for a flag', 'erased_at', { erased_at: flag }, '"erased_at" is wrong'],
  ['a NULL that is not allowed for', 'name', { name: text }, '"name" is wrong'],
  ['JSON of another shape', "'[1]' AS ids", { ids: json(text.array()) }, '"ids" is wrong'],
])('%s is an error that names the column', async (_, selected, columns, message) => {
  await expect(read(selected, columns)).rejects.toThrow(message);
});

test('the results of a transaction are nested as its steps are', async () => {
  const number = (n) => select(env.DB, 'SELECT ? AS n', [n], { n: integer });
  const write = env.DB.prepare('DELETE FROM players');
  const results = await execute(env.DB, [number(1), [], [write, [number(2)]], number(3)]);
  expect(results).toEqual([[{ n: 1 }], [], [[], [[{ n: 2 }]]], [{ n: 3 }]]);
});
