import { SELF } from 'cloudflare:test';
import { expect, test } from 'vitest';
import { call, expectRefusal, get, ORIGIN } from './support/api';
import { pass, SECOND } from './support/clock';
import { enter, newClub, play, playWord, tryToEnter } from './support/clubs';
import { ringAlarm } from './support/storage';
import { playWords, runPerWordRound } from './support/word-rounds';

const ONE_WORD = { game: 'hangman', options: { category: 'club' } };

async function clubWith(text, ...names) {
  const club = await newClub(...names);
  return { ...club, saved: (await club.host.ask('PUT', '/words', { text })).body };
}

test('a list reads the same however it was typed or copied', async () => {
  const { host } = await newClub();
  for (const text of [
    'apple\nbread\ncheese',
    '\ufeffapple\r\n\r\nbread \r\n cheese\r\n',
    'apple, bread,cheese.',
    'apple;bread; cheese;',
    'apple\tbread\tcheese',
    '1. apple\n2) bread\n(3) cheese',
    '1\tapple\n2\tbread\n3\tcheese\n',
    '"apple",,\n"bread",,\n"cheese",,',
    '- apple\n• bread\nc) cheese',
    'sep=;\r\napple;bread;cheese',
    'apple，bread、cheese',
  ]) {
    const { body } = await host.ask('PUT', '/words', { text });
    expect([body.words, body.clues, body.skipped], text).toEqual([
      ['apple', 'bread', 'cheese'],
      {},
      [],
    ]);
  }
});

test('a clue keeps its commas, and what is skipped is named with its reason', async () => {
  const { saved } = await clubWith(
    `cat = small, furry\n"dog = barks, ""woof"""\nhen=lays, мачка = мјау\n= who?\n???\nCat\n猫猫猫\n${'a'.repeat(41)}\nowl = ${'x'.repeat(121)}`,
  );
  expect(saved.clues).toEqual({
    cat: 'small, furry',
    dog: 'barks, "woof"',
    hen: 'lays',
    мачка: 'мјау',
  });
  expect(saved.skipped.map(({ text, reason }) => `${text}: ${reason}`)).toEqual([
    'who?: too_short',
    '???: not_letters',
    'Cat: duplicate',
    '猫猫猫: no_alphabet',
    `${'a'.repeat(41)}: too_long`,
    'owl: clue_too_long',
  ]);
});

test('a table gives words and clues, by a guess at its layout or by the layout that is sent', async () => {
  const { host } = await newClub();
  const text = 'Word\tClue\tUnit\napple\tfruit\t4';
  const put = async (layout) => (await host.ask('PUT', '/words', { text, ...layout })).body;
  expect(await put()).toMatchObject({
    words: ['apple'],
    clues: { apple: 'fruit' },
    skipped: [],
    unusedColumns: 1,
  });
  expect((await put({ heading: false, swap: true })).clues).toEqual({
    Clue: 'Word',
    fruit: 'apple',
  });
});

test('lines of words may stand among lines with clues', async () => {
  const { saved } = await clubWith('1. giraffe = It has a long neck\n2. zebra, lion; elephant');
  expect(saved.words).toEqual(['giraffe', 'zebra', 'lion', 'elephant']);
});

test('a reply names the first 100 entries that were skipped, and counts the rest', async () => {
  const { saved } = await clubWith('x,'.repeat(75_000));
  expect([saved.skipped.length, saved.moreSkipped]).toEqual([100, 74_899]);
});

test('a list has at most 500 words, and keeps its order', async () => {
  const words = Array.from({ length: 501 }, (_, index) =>
    [...String(1000 + index)].map((digit) => 'ABCDEFGHIJ'[digit]).join(''),
  );
  const { saved, host } = await clubWith(words.join('\n'));
  expect(saved.skipped).toEqual([{ text: words[500], reason: 'too_many' }]);
  expect((await host.ask('GET', '/words')).body.words).toEqual(words.slice(0, 500));
});

test('rounds of one word go through the list before any comes again, and show no member a word', async () => {
  const club = await clubWith('apple = a fruit\nbread\nKäse', 'Ana');
  const [ana] = club.members;
  const dealt = [];
  for (let count = 0; count < 3; count++) {
    const round = await club.round(ONE_WORD);
    const run = await enter(ana, round);
    expect(run.view.language).toBe('de');
    const seen = [run, round, await ana.ask('GET', ''), await ana.ask('POST', '/polls', {})];
    expect(JSON.stringify(seen)).not.toMatch(/apple|bread|käse/i);
    dealt.push(...(await playWords(ana, round)).asked);
  }
  expect(dealt.sort()).toEqual(['Käse', 'apple', 'bread']);
});

test('a stored round with a run for each word adds them up, and reports what was missed', async () => {
  const club = await clubWith('cat, dog', 'Ana', 'Bo');
  const [ana, bo] = club.members;
  const round = await runPerWordRound(club, [{ word: 'CAT' }, { word: 'DOG' }]);
  await club.host.ask('PUT', '/words', { text: 'other' });
  const failDog = (word) => (word === 'DOG' ? 'DZQXVWK' : word);
  const runs = [await playWord(ana, round), await playWord(ana, round)];
  for (let count = 0; count < 2; count++) await playWord(bo, round, failDog);
  expect(runs.map(({ word }) => word).sort()).toEqual(['CAT', 'DOG']);
  expectRefusal(await tryToEnter(ana, round), 409, 'already_played');

  const { rounds, mistakes } = (await club.host.ask('GET', '/report')).body;
  const total = runs[0].result.score + runs[1].result.score;
  expect(rounds[0].entries).toMatchObject([{ name: 'Ana', score: total }, { score: total / 2 }]);
  expect(rounds[0].entries.map(({ unsolved }) => unsolved)).toEqual([undefined, 1]);
  expect(mistakes.words).toEqual([{ item: 'DOG', count: 1 }]);
  expect(mistakes.letters.map(({ item }) => item)).toEqual(['G', 'O']);
  expect(mistakes.wrongLetters.map(({ item }) => item).join('')).toBe('KQVWXZ');
  const listed = await club.host.ask('GET', `/rounds/${round.id}/runs?member=${bo.id}`);
  expect(listed.body.runs).toContainEqual(expect.objectContaining({ word: 'DOG', score: 0 }));
  expect((await club.host.ask('GET', `/rounds/${round.id}/words`)).body.words).toEqual([
    { word: 'DOG', right: ['Ana'], wrong: ['Bo'], unreached: ['Host'] },
    { word: 'CAT', right: ['Ana', 'Bo'], wrong: [], unreached: ['Host'] },
  ]);
  expect(await club.round({ game: 'hangman', missedIn: round.id })).toMatchObject({ wordCount: 1 });
});

test("a word ends at a live round's limit, whether or not its player is there", async () => {
  const club = await clubWith('hippopotamus', 'Ana');
  const round = await club.round({ ...ONE_WORD, seconds: 10 });
  const [gone, late] = [await enter(club.host, round), await enter(club.members[0], round)];
  await ringAlarm(gone);
  expect(Date.now()).toBe(Date.parse(round.opensAt) + 10 * SECOND);
  pass(SECOND);
  const body = { seq: 0, action: 'H'.charCodeAt(0) };
  const reply = await call('POST', `/runs/${late.id}/moves`, { key: late.key, body });
  expect(reply.body).toMatchObject({ view: { pattern: '____________' }, result: { score: 0 } });
  expect((await club.results(round)).entries).toHaveLength(2);
  expect((await get(`/runs/${gone.id}`, gone.key)).replay.ticks).toBe(601);
});

test('the CSV has a row for each member and round, and no cell that a spreadsheet would run or alter', async () => {
  const club = await newClub('=1+1', 'Љупчо "Л", 李雷', '007', '2 Fast');
  const { id } = await play(club.members[0], await club.round(), 7);
  const reply = await SELF.fetch(`${ORIGIN}/api/clubs/${club.code}/results.csv`, {
    headers: { Authorization: `Bearer ${club.host.key}` },
  });
  expect(reply.headers.get('Content-Type')).toBe('text/csv; charset=utf-8');
  const bytes = new Uint8Array(await reply.arrayBuffer());
  expect([...bytes.slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const round = '1,"pausable","2100-01-04 12:00:00"';
  expect(new TextDecoder().decode(bytes).split('\r\n')).toEqual([
    'name,round,game,opened_utc,runs,score,rank,points,link',
    `"'=1+1",${round},1,7,1,1,"${ORIGIN}/r/${id}"`,
    `"Host",${round},0,,,0,`,
    `"Љупчо ""Л"", 李雷",${round},0,,,0,`,
    `"'007",${round},0,,,0,`,
    `"2 Fast",${round},0,,,0,`,
    '',
  ]);
});
