import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LocalMatch } from '$lib/client/play/local-match';
import { RemoteMatch } from '$lib/client/play/remote-match';
import { Playback } from '$lib/client/replay/playback.svelte';
import { reviewOf } from '$lib/client/replay/review';
import { newRun } from '$lib/client/run/run';
import { MoveUploader } from '$lib/client/server/move-uploader';
import { advance, begin, viewOf } from '$lib/engine/advance';
import { game as solo } from '$lib/games/hangman';
import { game } from '$lib/games/hangman/words';
import { shownIn } from '$lib/games/hangman/words/shown';
import { nthSeed } from '../bots/bot';

const { rules } = game;
const FRAME_MS = 20;
const WORDS = [{ word: 'cat' }, { word: 'dog' }, { word: 'hen' }];
const dealt = (calm) => game.dealPractice(nthSeed(0), { calm }, WORDS);
const recorded = (name) => JSON.parse(readFileSync(`tests/replays/${name}.json`, 'utf8'));

/** `create` makes the match from its host. */
function playing(create) {
  const letters = [];
  const controller = game.controls.createController(game.createLive(''));
  const actions = (view) => controller(view, { letters: letters.splice(0), pressed: [] });
  const match = create({ actions, emit() {}, save() {}, send() {} });
  async function play(ms, typed = '') {
    letters.push(...[...typed].map((letter) => letter.charCodeAt(0)));
    for (let played = 0; played < ms; played += FRAME_MS) {
      await vi.advanceTimersByTimeAsync(FRAME_MS);
      match.frame(FRAME_MS);
    }
    return match.view;
  }
  return { match, play };
}

function locally(calm) {
  const run = newRun(
    { id: 'r', version: 1, setup: dealt(calm) },
    { request: { mode: 'practice' } },
  );
  return playing((host) => new LocalMatch(rules, run, host));
}

/** A calm run whose referee takes 200 ms to answer. */
function remotely() {
  const progress = begin(rules, dealt(true));
  const run = newRun({ id: 'r', view: viewOf(rules, progress) }, { refereed: true });
  const sent = [];
  async function send({ action }) {
    sent.push(String.fromCharCode(action));
    advance(rules, progress, [[progress.tick, action]], progress.tick + 1);
    await new Promise((resolve) => setTimeout(resolve, 200));
    return { seq: progress.inputCount, tick: progress.tick, view: viewOf(rules, progress) };
  }
  const uploader = new MoveUploader(run, send, () => {});
  const create = (host) =>
    new RemoteMatch(game.follower, run, { ...host, send: () => uploader.flush() });
  return { sent, run, ...playing(create) };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('letters typed ahead, or while a word is shown, never reach the next word', async () => {
  const { sent, run, play } = remotely();
  await play(60_000);
  expect(shownIn(await play(1000, 'CATXY'))).toMatchObject({ word: 'cat', outcome: 'won' });
  expect(run.score).toBe(1);
  expect(shownIn(await play(2000, 'Z'))).toMatchObject({ number: 2, pattern: '___', wrong: '' });
  await play(500, 'D');
  expect(sent.join('')).toBe('CATD');
});

test('played alone, a calm run takes no ticks while the pupil thinks', async () => {
  const { match, play } = locally(true);
  await play(5000);
  expect(match.run.tick).toBe(0);
  await play(5000, 'CAT');
  expect(match.run).toMatchObject({ tick: 3 + 100, score: 1 });
});

test('played alone, a run that was left for a day has lost only the word that was begun', async () => {
  const { play } = locally(false);
  await play(100, 'C');
  vi.setSystemTime(Date.now() + 86_400_000);
  expect(await play(100)).toMatchObject({ paused: true, settled: 1 });
  expect(await play(1500, 'X')).toMatchObject({ number: 2, wrong: '', secondsLeft: 48 });
});

test("a calm run's replay leaves time to see each guess and each word", async () => {
  const playback = await Playback.open(solo, recorded('hangman-words-calm'));
  const shownMs = new Map();
  playback.presenter.draw = () => {};
  while (!playback.finished) {
    const { number, pattern, wrong } = shownIn(playback.presenter.view);
    const key = `${number} ${pattern} ${wrong}`;
    shownMs.set(key, (shownMs.get(key) ?? 0) + FRAME_MS);
    playback.frame(null, FRAME_MS);
  }
  expect(Math.min(...shownMs.values())).toBeGreaterThan(500);
  expect(shownMs.get('2 heißen ')).toBeGreaterThan(1500);
  expect(shownMs.get('3 _’___ ARIONS')).toBeGreaterThan(2900);
});

test('a review lists the missed words', async () => {
  const { findings } = await reviewOf(game, recorded('hangman-words'), []);
  expect(findings.moments.map(({ text }) => text)).toEqual(['l’été', 'ќерка']);
  expect(findings.facts[0]).toEqual({ label: 'Words right', value: '5/7' });
});
