import { describe, expect, test } from 'vitest';
import { QUIT } from '$lib/engine/log';
import { RANKED_WORDS } from '../../src/lib/games/hangman/dealer.server';
import { likeliestLetter } from '../bots/hangman';
import { wordsFor } from '../rules/support/hangman-words';
import { call, expectRefusal, get, newKey, start } from './support/api';
import { pass, SECOND } from './support/clock';
import { inReferee } from './support/storage';

const deal = (language, order) => start({ game: 'hangman', options: { language }, ...order });
const daily = (language, key?) => deal(language, { mode: 'daily', key });
const ask = (body, key = newKey()) =>
  call('POST', '/runs', { key, body: { game: 'hangman', ...body } });
const setupOf = (run) => inReferee(run, ({ kv }) => kv.get('run').setup);

async function move({ id, key }, seq, action) {
  pass(SECOND);
  return (await call('POST', `/runs/${id}/moves`, { key, body: { seq, action } })).body;
}

async function win(run) {
  let reply = { seq: 0, view: run.view };
  while (!reply.result)
    reply = await move(run, reply.seq, likeliestLetter(reply.view).charCodeAt(0));
  return reply;
}

describe('a ranked run', () => {
  test.for(['mk', 'de'])('in %s deals from the lists of that language', async (language) => {
    const options = { category: 'animals', length: 7, language };
    const run = await start({
      game: 'hangman',
      options: { ...options, language: ` ${language.toUpperCase()}` },
    });
    expect(run.view.language).toBe(language);
    expect(wordsFor(RANKED_WORDS, options)).toContain((await setupOf(run)).word);
  });

  test('in Chinese is of an English word, whose meaning is told only at the end', async () => {
    const run = await deal('zh');
    expect(JSON.stringify(run.view)).not.toMatch(/\p{sc=Han}|language/u);
    const { view } = await move(run, 0, QUIT);
    expect(RANKED_WORDS.en[view.category]).toContain(`${view.word}=${view.meaning}`);
  });

  test('counts on the one board, whatever its language', async () => {
    const runs = [await deal('en'), await deal('mk'), await deal('de')];
    for (const run of runs) await win(run);
    const { entries } = await get('/boards/hangman');
    expect(entries.map(({ run }) => run).sort()).toEqual(runs.map(({ id }) => id).sort());
  });

  test('is challenged in its own alphabet', async () => {
    const run = await deal('mk');
    const { view } = await win(run);
    const challenge = await start({ game: 'hangman', challenge: run.id });
    expect(await setupOf(challenge)).toMatchObject({ word: view.word, language: 'mk' });
  });
});

test.for(['ranked', 'daily'])('an unknown language is refused in a %s run', async (mode) => {
  const reply = await ask({ mode, options: { language: 'fr' } });
  expectRefusal(reply, 422, 'invalid_options');
  expect(reply.body.error.message).toContain('en, mk, de, zh');
});

describe('the daily', () => {
  test('has one word for each alphabet, all of one category and length', async () => {
    const setups = {};
    for (const language of ['mk', 'de', 'zh', 'en', undefined]) {
      const runs = await Promise.all([daily(language), daily(language), daily(language)]);
      const [first, ...others] = await Promise.all(runs.map(setupOf));
      expect(others).toEqual([first, first]);
      setups[language] = first;
    }
    const { mk, de, zh, en } = setups;
    expect([zh, setups.undefined]).toEqual([en, en]);
    expect([mk.language, de.language, en.language]).toEqual(['mk', 'de', undefined]);
    for (const { category, word } of [mk, de])
      expect([category, word.length]).toEqual([en.category, en.word.length]);
  });

  test('ranks every language on one board', async () => {
    await win(await daily('mk'));
    await win(await daily('en'));
    expect((await get('/boards/hangman?period=daily')).entries).toHaveLength(2);
  });

  test('can change its language until the first move, and not after it', async () => {
    const { key, id } = await daily('en');
    const run = await daily('mk', key);
    expect(run).toMatchObject({ id, view: { language: 'mk' } });
    await move(run, 0, 'А'.charCodeAt(0));
    expect(await daily('de', key)).toMatchObject({ id, view: { language: 'mk' } });
  });

  test('is one attempt, in all languages together', async () => {
    const run = await daily('de');
    await move(run, 0, QUIT);
    for (const language of ['de', 'mk', 'zh', undefined]) {
      const reply = await ask({ mode: 'daily', options: { language } }, run.key);
      expectRefusal(reply, 409, 'already_played');
    }
  });
});
