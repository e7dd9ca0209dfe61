// The fixture is D1's rows after a lesson, as the Worker of commit 982a7b6 wrote them.
import { env } from 'cloudflare:test';
import { expect, test } from 'vitest';
import lesson from '../durability/fixtures/982a7b6-words.json';
import { call, get } from './support/api';
import { enter, newClub, playWord } from './support/clubs';
import { migrate, restore } from './support/release';
import { runPerWordRound } from './support/word-rounds';

/** What is stored of each member's run in a round, by their name. */
async function wordsIn(round) {
  const sql = `SELECT name, words FROM runs JOIN members ON members.id = member WHERE round = ?`;
  const { results } = await env.DB.prepare(sql).bind(round).all();
  return Object.fromEntries(results.map(({ name, words }) => [name, JSON.parse(words)]));
}

const eye = (outcome) => [{ word: 'EYE', outcome }];

test('a club stores whether each word was right, wrong or not reached', async () => {
  const club = await newClub('Ana', 'Bo', 'Cy');
  const [ana, bo, cy] = club.members;
  const round = await runPerWordRound(club, [{ word: 'EYE' }]);
  await playWord(ana, round);
  await playWord(bo, round, () => 'ZQXVWK');
  const { id } = await enter(cy, round);
  await call('POST', `/runs/${id}/moves`, { key: cy.key, body: { seq: 0, action: 0 } });
  expect(await wordsIn(round.id)).toEqual({
    Ana: eye('right'),
    Bo: eye('wrong'),
    Cy: eye('unreached'),
  });
});

test("a host is not told the arcade's own word before anybody has played it", async () => {
  const { host, members, round: setRound } = await newClub('Ana');
  const round = await setRound({ game: 'hangman' });
  const report = async () => (await host.ask('GET', `/rounds/${round.id}/words`)).body.words;
  expect(await report()).toEqual([]);
  await playWord(members[0], round);
  expect(await report()).toMatchObject([{ right: ['Ana'] }]);
});

test('the upgrade works out the same for the rounds that a release stored', async () => {
  await restore(lesson, '0011');
  await migrate();
  const { list, live, animals, dungeon } = lesson.rounds;
  expect(await wordsIn(list)).toEqual({
    Ana: eye('right'),
    // Bo ran out of lives. Cy won for no points, after a hint. Di ran out of time.
    Bo: eye('wrong'),
    Cy: eye('right'),
    Di: eye('wrong'),
    // These quit, with logs whose base64 ends in each of the three ways.
    Ed: eye('unreached'),
    Flo: eye('unreached'),
    Gus: eye('unreached'),
    Hal: eye('unreached'),
  });
  expect(await wordsIn(live)).toEqual({ Ana: eye('unreached') });
  expect(await wordsIn(animals)).toEqual({ Ana: [{ word: 'COYOTE', outcome: 'right' }] });
  expect(await wordsIn(dungeon)).toEqual({ Ana: null });

  const [report] = (await get(`/rounds/${list}/words`, lesson.hostKey)).words;
  expect(report).toMatchObject({ word: 'EYE', clue: 'it sees', wrong: ['Bo', 'Di'] });

  const bo = lesson.tables.members.find(({ name }) => name === 'Bo');
  const { runs } = await get(`/rounds/${list}/runs?member=${bo.id}`, lesson.hostKey);
  expect(runs).toMatchObject([{ word: 'EYE', score: 0 }]);
  expect(await get(`/runs/${runs[0].run}`)).toMatchObject({ private: true, replay: null });
});
