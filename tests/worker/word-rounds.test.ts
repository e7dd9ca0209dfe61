import { SELF } from 'cloudflare:test';
import { describe, expect, test, vi } from 'vitest';
import { QUIT } from '$lib/engine/log';
import { report, see } from './support/admin';
import { call, expectRefusal, get, newKey, ORIGIN } from './support/api';
import { DAY } from './support/clock';
import { enter, newClub, play, tryToEnter } from './support/clubs';
import { alarmOf, rows } from './support/storage';
import { playMazeWords, playWords, setupOf } from './support/word-rounds';

const PETS = 'der Hund = the dog\ndie Katze = the cat\nheißen = to be called\ndie Maus = the mouse';
const WORDS = ['der Hund', 'die Katze', 'die Maus', 'heißen'];
const SECRET = /Hund|Katze|Maus|heißen/;
const HANGMAN = { game: 'hangman', words: 'Pets' };
/** Its run is one request, where Hangman's is one for each guess. */
const MAZE = { game: 'maze', words: 'Pets' };

async function lesson(...names) {
  const club = await newClub(...names);
  await club.host.ask('PUT', '/words', { title: 'Pets', text: PETS });
  const report = async ({ id }, who = club.host) =>
    (await who.ask('GET', `/rounds/${id}/words`)).body.words;
  const refused = (asked) => club.host.ask('POST', '/rounds', { seconds: 60, ...asked });
  return { ...club, report, refused };
}

const spelt = (entries) => entries.map(({ word }) => word).sort();
const wrongIn = (report) => spelt(report.filter(({ wrong }) => wrong.length > 0));

describe('setting a round of words', () => {
  test.each(['hangman', 'char-invaders', 'maze'])(
    '%s gets the named list as one run',
    async (game) => {
      const club = await lesson();
      await club.host.ask('PUT', '/words', { title: 'Later', text: 'other' });
      const round = await club.round({ game, words: 'pets', calm: true });
      expect(round).toMatchObject({ words: 'Pets', wordCount: 4, calm: true, attempts: 1 });
      const setup = await setupOf(await enter(club.host, round));
      expect([spelt(setup.words), setup.calm]).toEqual([WORDS, true]);
    },
  );

  test('the options of a whole list deal the list last saved', async () => {
    const club = await lesson();
    const round = await club.round({ game: 'hangman', options: { category: 'club', list: true } });
    expect(round).toMatchObject({ words: 'Pets', wordCount: 4, attempts: 1, list: false });
  });

  test('what cannot be played is refused by its cause', async () => {
    const { refused, host, round } = await lesson();
    await host.ask('PUT', '/words', { title: 'Bare', text: 'cat\ndog\nhen\nowl' });
    const [own, foreign] = [await round(HANGMAN), await (await lesson()).round(HANGMAN)];
    for (const [asked, status, code] of [
      [{ game: 'hangman', words: 'None' }, 404, 'not_found'],
      [{ game: 'dungeon', words: 'Pets' }, 422, 'invalid_options'],
      [{ game: 'maze', calm: true }, 422, 'invalid_options'],
      [{ ...HANGMAN, options: { category: 'animals' } }, 422, 'invalid_options'],
      [{ ...HANGMAN, attempts: 2 }, 422, 'invalid_options'],
      [{ game: 'maze', words: 'Bare' }, 422, 'too_few_words'],
      [{ game: 'hangman', missedIn: own.id }, 409, 'nothing_missed'],
      [{ game: 'hangman', missedIn: foreign.id }, 404, 'not_found'],
    ]) {
      expectRefusal(await refused(asked), status, code);
    }
  });

  test("missed words come from the round's own copy, with the rest as wrong answers", async () => {
    const club = await lesson('Ana', 'Bo');
    const first = await club.round(MAZE);
    await playMazeWords(club.members[0], first, ['heißen']);
    await play(club.members[1], first, 0);
    await club.host.ask('DELETE', '/words?title=Pets');
    const second = await club.round({ game: 'hangman', missedIn: first.id });
    expect(second).toMatchObject({ words: 'Pets', wordCount: 1, missedIn: first.id });
    await playWords(club.members[0], second, { misses: ['heißen'] });
    const third = await club.round({ game: 'maze', missedIn: second.id });
    const { setup } = await enter(club.host, third);
    expect(setup.words).toEqual([{ word: 'heißen', clue: 'to be called' }]);
    expect(spelt(setup.others)).toEqual(WORDS.slice(0, 3));
  });

  test('a round follows its list to a new title', async () => {
    const club = await lesson();
    const round = await club.round(HANGMAN);
    await club.host.ask('PUT', '/words/settings?title=Pets', { title: 'Tiere' });
    expect((await club.results(round)).words).toBe('Tiere');
  });
});

describe('a run of words', () => {
  test('replays whole after its list has changed, for those who know its words', async () => {
    const club = await lesson('Ana', 'Bo');
    const [ana, bo] = club.members;
    const round = await club.round(MAZE);
    const run = await playMazeWords(ana, round, []);
    await club.host.ask('PUT', '/words', { title: 'Pets', text: 'other' });
    vi.setSystemTime(round.settlesAt);
    const { replay } = await get(`/runs/${run.id}`, club.host.key);
    expect(replay.setup).toEqual(await setupOf(run));
    for (const key of [bo.key, newKey()]) {
      expect(await get(`/runs/${run.id}`, key)).toMatchObject({ private: true, replay: null });
    }
    const body = { game: 'maze', challenge: run.id };
    expectRefusal(await call('POST', '/runs', { key: ana.key, body }), 409, 'sealed');
    await club.host.ask('DELETE', '');
    expectRefusal(await call('GET', `/runs/${run.id}`, { key: ana.key }), 410, 'gone');
  });

  test('is marked for the operator, whose pages would show its points as a time', async () => {
    const club = await lesson('Ana');
    const run = await playMazeWords(club.members[0], await club.round(MAZE), []);
    await report(run);
    expect((await see('/queue')).runs).toMatchObject([{ id: run.id, hasWords: true }]);
  });

  test('is on no board and is no best, and its points go with a cancelled round', async () => {
    const club = await lesson('Ana');
    const round = await club.round(MAZE);
    await playMazeWords(club.members[0], round, []);
    expect(await rows('bests')).toEqual([]);
    expect(JSON.stringify((await club.host.ask('GET', '/records')).body)).not.toContain('maze');
    expect(await club.table()).toContainEqual(['Ana', 1]);
    await club.host.ask('DELETE', `/rounds/${round.id}`);
    expect(await club.table()).toContainEqual(['Ana', 0]);
  });

  test('shows a member no word before it has ended', async () => {
    const club = await lesson('Ana', 'Bo');
    const [ana, bo] = club.members;
    const round = await club.round(HANGMAN);
    const other = await playWords(ana, round, { words: 1 });
    const seen = [await enter(bo, round), await get(`/runs/${other.id}`, bo.key)];
    for (const path of ['', '/rounds', `/rounds/${round.id}`, `/rounds/${round.id}/words`]) {
      seen.push(await bo.ask('GET', path));
    }
    expect(JSON.stringify([seen, await bo.ask('POST', '/polls', {})])).not.toMatch(SECRET);
    for (const path of [`/rounds/${round.id}/words.csv`, '/words/progress']) {
      expectRefusal(await bo.ask('GET', path), 403, 'forbidden');
    }
  });

  test('of the longest list leaves no row that an export could not restore', async () => {
    const club = await newClub();
    const entries = Array.from({ length: 500 }, (_, index) => ({
      word: 'ẫ'.repeat(37) + (100 + index),
      clue: '𠮷'.repeat(120),
    }));
    await club.host.ask('PUT', '/words', { title: 'Pets', entries });
    const round = await club.round({ game: 'char-invaders', words: 'Pets' });
    const run = await enter(club.host, round);
    await run.send({ from: 0, to: 1, inputs: [[0, QUIT]], score: 0 });
    expect((await get(`/runs/${run.id}`, club.host.key)).replay.setup.words).toHaveLength(500);
    const stored = (await Promise.all(['runs', 'rounds', 'list_parts'].map(rows))).flat();
    const bytes = stored.map((row) => new Blob(Object.values(row).map(String)).size);
    expect(Math.max(...bytes)).toBeLessThan(70_000);
  });
});

describe("a round's words", () => {
  test('are right, wrong or not reached for each member, hardest first', async () => {
    const club = await lesson('Ana', 'Bo', 'Cy');
    const [ana, bo, cy] = club.members;
    const round = await club.round(MAZE);
    await playMazeWords(ana, round, ['heißen', 'die Maus']);
    await playMazeWords(bo, round, ['heißen']);
    await play(cy, round, 0);
    const unreached = ['Host', 'Cy'];
    expect((await club.report(round)).slice(0, 2)).toEqual([
      { word: 'heißen', clue: 'to be called', right: [], wrong: ['Ana', 'Bo'], unreached },
      { word: 'die Maus', clue: 'the mouse', right: ['Bo'], wrong: ['Ana'], unreached },
    ]);
    const own = await club.report(round, bo);
    expect(wrongIn(own)).toEqual(['heißen']);
    expect(JSON.stringify(own)).not.toMatch(/Ana|Cy|Host/);

    const { rounds, mistakes } = (await club.host.ask('GET', '/report')).body;
    expect(mistakes.words).toEqual([
      { item: 'heißen', count: 2 },
      { item: 'die Maus', count: 1 },
    ]);
    expect(rounds[0].entries.map(({ unsolved }) => unsolved)).toEqual([1, 2, undefined]);
  });

  test('are matched to their results all through a long list', async () => {
    const club = await lesson('Ana');
    const entries = Array.from({ length: 120 }, (_, at) => ({ word: `word ${at}`, clue: `${at}` }));
    await club.host.ask('PUT', '/words', { title: 'Pets', entries });
    const round = await club.round({ ...MAZE, calm: true });
    const last = (await enter(club.host, round)).setup.words.at(-1).word;
    await playMazeWords(club.members[0], round, [last]);
    expect(wrongIn(await club.report(round))).toEqual([last]);
    const { mistakes } = (await club.host.ask('GET', '/report')).body;
    expect(mistakes.words).toEqual([{ item: last, count: 1 }]);
    const again = await club.round({ game: 'maze', missedIn: round.id });
    expect((await enter(club.host, again)).setup.others).toHaveLength(119);
  });

  test('leave out a struck run', async () => {
    const club = await lesson('Ana');
    const round = await club.round(MAZE);
    const run = await playMazeWords(club.members[0], round, ['heißen']);
    await club.host.ask('PUT', `/rounds/${round.id}/runs/${run.id}`, { struck: true });
    for (const { unreached } of await club.report(round)) expect(unreached).toContain('Ana');
    expectRefusal(await club.refused({ game: 'maze', missedIn: round.id }), 409, 'nothing_missed');
  });

  test('are those of the first of several attempts', async () => {
    const club = await lesson('Ana');
    const round = await club.round({ game: 'maze', words: 'Pets', calm: true, attempts: 2 });
    await playMazeWords(club.members[0], round, ['die Maus']);
    await playMazeWords(club.members[0], round, ['heißen']);
    expect(wrongIn(await club.report(round))).toEqual(['die Maus']);
    const { words } = (await club.host.ask('GET', '/words/progress')).body;
    expect(spelt(words.filter(({ first }) => first === 0))).toEqual(['die Maus']);
  });

  test('have a CSV with a row for each member and word, in which text stays text', async () => {
    const club = await newClub('=1+1');
    await club.host.ask('PUT', '/words', { title: 'Pets', entries: [{ word: '5 May' }] });
    const round = await club.round(HANGMAN);
    await playWords(club.members[0], round);
    const reply = await SELF.fetch(`${ORIGIN}/api/rounds/${round.id}/words.csv`, {
      headers: { Authorization: `Bearer ${club.host.key}` },
    });
    expect(new TextDecoder().decode(await reply.arrayBuffer()).split('\r\n')).toEqual([
      'name,word,result',
      `"'=1+1","'5 May","right"`,
      `"Host","'5 May","unreached"`,
      '',
    ]);
  });
});

test("a list's progress compares the first time with the last, on the same words", async () => {
  const club = await lesson('Ana', 'Bo');
  const [ana, bo] = club.members;
  const first = await club.round(MAZE);
  await playMazeWords(ana, first, ['heißen', 'die Maus']);
  await playMazeWords(bo, first, ['heißen']);
  const second = await club.round({ game: 'maze', missedIn: first.id });
  await playMazeWords(ana, second, ['heißen']);
  await play(bo, second, 0);
  expect((await club.host.ask('GET', '/words/progress?title=Pets')).body).toMatchObject({
    words: [
      { word: 'der Hund', of: 2, first: 2 },
      { word: 'die Katze', of: 2, first: 2 },
      { word: 'heißen', of: 2, first: 0, last: 0 },
      { word: 'die Maus', of: 2, first: 1, last: 2 },
    ],
    members: [
      { name: 'Host', of: 0 },
      { name: 'Ana', of: 2, first: 0, last: 1 },
      { name: 'Bo', of: 0 },
    ],
  });

  await club.host.ask('PUT', '/words/settings?title=Pets', { study: true });
  const missedBy = async (member) => (await member.ask('GET', '/words?title=Pets')).body.missed;
  expect(await missedBy(ana)).toEqual([{ word: 'heißen', times: 2 }]);
  expect(await missedBy(bo)).toEqual([{ word: 'heißen', times: 1 }]);
});

describe("homework's date", () => {
  const moveBy = (club, round, ms, who = club.host) =>
    who.ask('PUT', `/rounds/${round.id}`, { closesAt: new Date(Date.now() + ms).toISOString() });

  test('moves for a run that is under way', async () => {
    const club = await lesson('Ana');
    const round = await club.round({ ...HANGMAN, calm: true });
    const run = await playWords(club.members[0], round, { words: 1, stays: true });
    await moveBy(club, round, 2 * DAY);
    expect(await alarmOf(run)).toBeGreaterThan(Date.now() + DAY);
    vi.setSystemTime(Date.now() + DAY);
    const { result } = await playWords(club.members[0], round, { words: 2 });
    expect(result).toMatchObject({ status: 'ranked', score: 2 });
  });

  test('opens again a round that has been ended', async () => {
    const club = await newClub('Ana');
    const round = await club.round();
    await club.host.ask('POST', `/rounds/${round.id}/end`);
    expectRefusal(await tryToEnter(club.members[0], round), 409, 'closed');
    await moveBy(club, round, DAY);
    expect((await play(club.members[0], round, 7)).result.status).toBe('ranked');
  });

  test("is a host's to change, to a time to come, and not in a live round", async () => {
    const club = await newClub('Ana');
    const round = await club.round();
    expectRefusal(await moveBy(club, round, DAY, club.members[0]), 403, 'forbidden');
    expectRefusal(await moveBy(club, round, -DAY), 422, 'invalid_request');
    expectRefusal(await moveBy(club, await club.round({ seconds: 60 }), DAY), 409, 'closed');
  });
});
