import { expect, test } from 'vitest';
import lesson from '../durability/fixtures/982a7b6-words.json';
import { expectRefusal, get } from './support/api';
import { newClub } from './support/clubs';
import { migrate, restore } from './support/release';
import { rows } from './support/storage';

const at = (title, path = '/words') => `${path}?${new URLSearchParams({ title })}`;
const save = (host, title, text, more) => host.ask('PUT', '/words', { title, text, ...more });
const change = (host, title, body) => host.ask('PUT', at(title, '/words/settings'), body);
const read = async (member, path = '') => (await member.ask('GET', path)).body;

test('a new title makes a new list, and with no title it is the list last saved', async () => {
  const { host } = await newClub();
  expect((await save(host, undefined, 'cat')).body.title).toBe('Words');
  await save(host, 'Unit 1.1', 'der Hund = the dog\nheißen');
  await save(host, 'Unit 11', 'owl');
  const again = await save(host, '  UNIT   1.1 ', "Wie geht's? = How are you?\nox");
  expect(again.body).toMatchObject({ title: 'Unit 1.1', words: ["Wie geht's?", 'ox'] });
  expect(await read(host, '/words')).toEqual(again.body);
  await save(host, undefined, 'one = 1\ntwo = 2\nthree');
  const { lists, words } = await read(host);
  expect(lists).toEqual([
    { title: 'Unit 1.1', count: 3, clues: 2 },
    { title: 'Unit 11', count: 1, clues: 0 },
    { title: 'Words', count: 1, clues: 0 },
  ]);
  expect(words).toBe(3);
  expect((await read(host, at('words'))).words).toEqual(['cat']);
  expectRefusal(await host.ask('GET', at('Unit 2')), 404, 'not_found');
});

test.each(['', ' \u200b', 'x'.repeat(81)])('the title %j is refused', async (title) => {
  const { host } = await newClub();
  expectRefusal(await save(host, title, 'cat'), 422, 'invalid_request');
});

test('a club has at most 50 lists, and can still save those', async () => {
  const { host } = await newClub();
  for (let week = 1; week <= 50; week++) await save(host, `Week ${week}`, 'cat');
  expectRefusal(await save(host, 'Week 51', 'cat'), 409, 'too_many_lists');
  expect(await rows('list_parts')).toHaveLength(50);
  expect((await save(host, 'Week 7', 'dog')).status).toBe(200);
  await host.ask('DELETE', at('week 7'));
  expect(await rows('list_parts')).toHaveLength(49);
  expect((await save(host, 'Week 51', 'cat')).status).toBe(200);
  expectRefusal(await host.ask('DELETE', at('Week 7')), 404, 'not_found');
  expectRefusal(await host.ask('DELETE', '/words'), 422, 'invalid_request');
});

test('a member is told of every list, and reads only those that are open for study', async () => {
  const { host, members } = await newClub('Ana');
  const [ana] = members;
  await save(host, 'Pets', 'cat');
  await save(host, 'Test', 'owl');
  await change(host, 'Pets', { study: true });
  await save(host, 'Pets', 'dog');
  await save(host, 'Test', 'hen');
  const lists = [
    { title: 'Test', count: 1, clues: 0 },
    { title: 'Pets', count: 1, clues: 0, study: true },
  ];
  expect((await read(ana)).lists).toEqual(lists);
  expect((await ana.ask('POST', '/polls', {})).body.club.lists).toEqual(lists);
  expect((await read(ana, at('pets'))).words).toEqual(['dog']);
  for (const path of [at('Test'), at('None'), '/words']) {
    expectRefusal(await ana.ask('GET', path), 403, 'forbidden');
  }
  expectRefusal(await change(ana, 'Test', { study: true }), 403, 'forbidden');
  expectRefusal(await ana.ask('DELETE', at('Pets')), 403, 'forbidden');
  await change(host, 'Pets', { study: false });
  expectRefusal(await ana.ask('GET', at('Pets')), 403, 'forbidden');
});

test("a list keeps its id and words under a new title, and cannot take another's", async () => {
  const { host } = await newClub();
  await save(host, 'Pets', 'cat');
  const [{ id }] = await rows('word_lists');
  await save(host, 'Birds', 'owl');
  expectRefusal(await change(host, 'Pets', { title: 'BIRDS' }), 409, 'name_taken');
  expectRefusal(await change(host, 'Fish', { title: 'Cod' }), 404, 'not_found');
  expect((await change(host, 'Pets', { title: 'PETS' })).body.title).toBe('PETS');
  await change(host, 'Pets', { title: 'Tiere' });
  expect((await read(host, at('Tiere'))).words).toEqual(['cat']);
  await save(host, 'Tiere', 'Katze');
  expect(await rows('word_lists')).toContainEqual(expect.objectContaining({ id, title: 'Tiere' }));
});

test('a save that names the revision it replaces overwrites no other', async () => {
  const { host } = await newClub();
  const { revision } = (await save(host, 'Pets', 'cat', { replaces: null })).body;
  expectRefusal(await save(host, 'pets', 'hen', { replaces: null }), 409, 'name_taken');
  expect((await save(host, 'Pets', 'dog', { replaces: revision })).status).toBe(200);
  expectRefusal(await save(host, 'Pets', 'hen', { replaces: revision }), 409, 'list_changed');
  expectRefusal(await save(host, 'Gone', 'hen', { replaces: revision }), 404, 'not_found');
  expect((await read(host, '/words')).words).toEqual(['dog']);
});

test('entries are saved as they are sent, with no guess', async () => {
  const { host } = await newClub();
  const entries = [{ word: 'Word', clue: 'Clue' }, { word: '1. a, b = c' }, { word: '猫' }];
  expect((await host.ask('PUT', '/words', { entries })).body).toMatchObject({
    words: ['Word', '1. a, b = c'],
    clues: { Word: 'Clue' },
    skipped: [{ text: '猫', reason: 'no_alphabet' }],
  });
  expectRefusal(await host.ask('PUT', '/words', { title: 'Words' }), 422, 'invalid_request');
});

test('lists go when their club goes', async () => {
  const { host } = await newClub();
  await save(host, 'Pets', 'cat');
  await host.ask('DELETE', '');
  expect([await rows('word_lists'), await rows('list_parts')]).toEqual([[], []]);
});

test("the upgrade makes a club's words its first list, and leaves them for the release before", async () => {
  await restore(lesson, '0011');
  await migrate();
  const [{ id, code }] = lesson.tables.clubs;
  expect(await get(`/clubs/${code}`, lesson.hostKey)).toMatchObject({
    words: 1,
    lists: [{ title: 'Words', count: 1, clues: 1 }],
  });
  expect(await get(`/clubs/${code}/words?title=words`, lesson.hostKey)).toMatchObject({
    words: ['EYE'],
    clues: { EYE: 'it sees' },
  });
  expect(await rows('word_lists')).toMatchObject([{ words_dealt: 1 }]);
  expect(await rows('clubs')).toMatchObject([{ words_dealt: 1 }]);
  expect(await rows('list_parts')).toContainEqual(expect.objectContaining({ owner: id }));
  for (const path of ['', '/words', '/words/progress'])
    expect(JSON.stringify(await get(`/clubs/${code}${path}`, lesson.hostKey))).not.toContain(id);
});
