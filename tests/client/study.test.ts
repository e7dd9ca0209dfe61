import { afterEach, beforeEach, expect, test, vi } from 'vitest';
// Loaded here, so that no test waits for it to compile.
import '$lib/games/hangman/words';
import { loadWordGame } from '$lib/client/club/games';
import { StudyController } from '$lib/client/club/study-controller.svelte';
import { inStudyOrder } from '$lib/client/club/study-entries';
import { StudyLists } from '$lib/client/club/study-lists.svelte';
import { roster } from '$lib/client/player/players.svelte';
import { runToRestore } from '$lib/client/server/outbox.svelte';
import { KEY, stubBrowser, withoutScene } from './support';

vi.mock('$lib/client/device/updates', () => ({ isTabStale: async () => false }));
vi.mock('$lib/client/device/clock', () => ({ now: () => Date.now() }));
vi.mock('$lib/client/play/tabs', () => ({ claimRun: () => () => {} }));

const WORDS = ['der Hund', 'süß', 'constructor', 'die Katze'];
let words, missed;

const outcomes = (lists) => lists.find('Week 1').entries.map(({ outcome }) => outcome);

beforeEach(() => {
  vi.useFakeTimers();
  stubBrowser();
  Object.assign(roster, { currentKey: KEY, players: [{ key: KEY, name: 'Ada' }] });
  [words, missed] = [WORDS, [{ word: 'süß', times: 1 }]];
  vi.stubGlobal('fetch', async () => Response.json({ words, missed, clues: { süß: 'sweet' } }));
});
afterEach(() => void vi.useRealTimers());

async function downloaded() {
  const lists = new StudyLists('member', KEY);
  await lists.download('CODE', 'Week 1');
  return lists;
}

test('missed words come first, then new ones, then the known', () => {
  const entries = [{ word: 'a', outcome: 'right' }, { word: 'b' }, { word: 'c', outcome: 'wrong' }];
  for (const digit of '0123')
    expect(inStudyOrder(entries, digit.repeat(32))).toEqual([
      { word: 'c' },
      { word: 'b' },
      { word: 'a' },
    ]);
});

test('a word that was learnt stays learnt, until another round misses it', async () => {
  const lists = await downloaded();
  expect(outcomes(lists)).toEqual([undefined, 'wrong', undefined, undefined]);
  lists.record('Week 1', [
    { word: 'süß', outcome: 'right' },
    { word: 'der Hund', outcome: 'unreached' },
  ]);
  expect(outcomes(await downloaded())).toEqual([undefined, 'right', undefined, undefined]);
  missed = [{ word: 'süß', times: 2 }];
  expect(outcomes(await downloaded())[1]).toBe('wrong');
  missed = [];
  expect(outcomes(await downloaded())[1]).toBe('right');
});

test('an edited list keeps what is known of the words that stay', async () => {
  await downloaded();
  words = ['neu', 'süß', 'constructor'];
  expect((await downloaded()).find('Week 1').entries).toEqual([
    { word: 'neu' },
    { word: 'süß', clue: 'sweet', outcome: 'wrong', misses: 1 },
    { word: 'constructor' },
  ]);
});

test('a list is kept for its own player, until the host closes it', async () => {
  const lists = await downloaded();
  expect(StudyLists.savedFor(KEY).map(({ member }) => member)).toEqual(['member']);
  expect(StudyLists.savedFor('b0b0'.repeat(8))).toEqual([]);
  lists.keepOnly([]);
  expect(StudyLists.savedFor(KEY)).toEqual([]);
});

async function openStage(lists, onleave = () => {}) {
  const mode = await loadWordGame('hangman');
  const choice = { lists, title: 'Week 1', mode: { ...mode, game: withoutScene(mode.game) } };
  const study = new StudyController(choice, onleave);
  study.start();
  await vi.advanceTimersByTimeAsync(0);
  return study;
}

async function type(study, letters) {
  for (const letter of letters) {
    study.session.hands.type(letter.charCodeAt(0));
    await vi.advanceTimersByTimeAsync(50);
    study.session.frame(null, 50);
    study.update();
  }
}

test("a run that is left keeps its words, goes on later, and stays off the game's own page", async () => {
  const lists = await downloaded();
  const study = await openStage(lists);
  study.calm = true;
  study.begin();
  await vi.advanceTimersByTimeAsync(0);
  await type(study, 'SÜ');
  const { id } = study.run;
  study.close();

  expect(outcomes(lists)[1]).toBe('right');
  expect(runToRestore('hangman', KEY)).toBeUndefined();
  expect((await openStage(lists)).run).toMatchObject({ id, score: 1 });
});

test('the club page that follows a run finds its words, and a calm run stays calm', async () => {
  const lists = await downloaded();
  let found;
  const study = await openStage(lists, () => (found = new StudyLists('member', KEY)));
  study.calm = true;
  study.begin();
  await vi.advanceTimersByTimeAsync(0);
  await type(study, 'SÜ');
  study.leave();
  study.close();
  expect(outcomes(found)[1]).toBe('right');

  const again = await openStage(lists);
  again.update();
  expect(again.calm).toBe(true);
});
