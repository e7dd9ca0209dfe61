import { env, runDurableObjectAlarm } from 'cloudflare:test';
import { expect, test } from 'vitest';
import { MAX_TICKS } from '$lib/engine/advance';
import { verify } from '$lib/engine/verify';
import { rules } from '$lib/games/hangman/rules/word-rules';
import { nextAction } from '../bots/hangman-words';
import { call, get } from './support/api';
import { DAY, pass, SECOND } from './support/clock';
import { enter, newClub } from './support/clubs';
import { alarmOf, ringAlarm } from './support/storage';
import { setupOf } from './support/word-rounds';

const ENTRIES = [
  { word: 'der Hund', clue: 'dog' },
  { word: 'heißen', clue: 'to be called' },
  { word: 'die Tür', clue: 'door' },
];
const OUTCOMES = ['right', 'wrong', 'unreached'];
const HOMEWORK_DAYS = 20;
const homework = () => ({ closesAt: new Date(Date.now() + HOMEWORK_DAYS * DAY).toISOString() });

async function begin(asked) {
  const club = await newClub('Ana');
  const [ana] = club.members;
  const text = ENTRIES.map(({ word, clue }) => `${word} = ${clue}`).join('\n');
  await club.host.ask('PUT', '/words', { text, title: 'Week 1' });
  const round = await club.round({ game: 'hangman', words: 'Week 1', ...asked });
  const run = await enter(ana, round);
  const state = () => get(`/runs/${run.id}/state`, ana.key);
  let last = await state();
  /** With no action it only reads. */
  async function move(action?) {
    const body = { seq: last.seq, action };
    return (last = (await call('POST', `/runs/${run.id}/moves`, { key: ana.key, body })).body);
  }
  const guess = () => move(nextAction(last.view, ENTRIES));
  async function spellWord() {
    const { settled } = last.view;
    while (last.view.settled === settled) {
      pass(SECOND);
      await guess();
    }
    return last;
  }
  async function stored() {
    const row = await env.DB.prepare('SELECT * FROM runs WHERE id = ?').bind(run.id).first();
    const { words } = (await club.host.ask('GET', `/rounds/${round.id}/words`)).body;
    const outcomes = OUTCOMES.flatMap((one) =>
      words.filter((word) => word[one].includes('Ana')).map(() => one),
    );
    return { ...row, outcomes };
  }
  return { club, ana, round, run, state, move, guess, spellWord, stored };
}

test('homework that is left half done can be finished ten days later', async () => {
  const { ana, round, run, state, move, spellWord, stored } = await begin(homework());
  await spellWord();
  pass(DAY);
  const waiting = await state();
  expect(waiting.view).toMatchObject({ number: 2, settled: 1, paused: true });

  pass(9 * DAY);
  // A self-hosted server rings every alarm as it starts.
  await runDurableObjectAlarm(env.REFEREE.getByName(run.id));
  expect((await enter(ana, round)).id).toBe(run.id);
  expect((await move()).tick).toBe(waiting.tick);
  const woken = await move(1);
  expect(woken).toMatchObject({ tick: waiting.tick + 1, view: { paused: false, hintUsed: false } });
  pass(10 * SECOND);
  expect((await move()).tick).toBe(waiting.tick + 600);

  await spellWord();
  expect((await spellWord()).result).toMatchObject({ status: 'ranked' });
  expect((await stored()).outcomes).toEqual(['right', 'right', 'right']);
});

test('the close ends a run that waits, and what was played counts', async () => {
  const { round, run, spellWord, stored } = await begin(homework());
  const { view } = await spellWord();
  expect(await alarmOf(run)).toBe(Date.parse(round.closesAt));
  await ringAlarm(run);
  expect(await stored()).toMatchObject({
    ...{ status: 'ranked', score: view.points },
    outcomes: ['right', 'unreached', 'unreached'],
  });
});

test('a last word that runs out of time ends the run then, though nobody asks', async () => {
  const { run, guess, spellWord, stored } = await begin(homework());
  await spellWord();
  await spellWord();
  const { view } = await guess();
  expect((await alarmOf(run)) - Date.now()).toBeCloseTo(view.seconds * SECOND, -2);
  await ringAlarm(run);
  expect((await stored()).outcomes).toEqual(['right', 'right', 'wrong']);
});

test('thinking for an hour takes no tick of a calm run', async () => {
  const { move, guess } = await begin({ ...homework(), calm: true });
  await guess();
  pass(3600 * SECOND);
  expect((await move()).tick).toBe(1);
  expect((await guess()).tick).toBe(2);
});

test("a live round's limit goes by the real clock, and a run that waited is not slow", async () => {
  const { club, round, state, guess, spellWord, stored } = await begin({
    seconds: 120,
    calm: true,
  });
  pass(60 * SECOND);
  await spellWord();
  pass((await state()).playMs - SECOND);
  expect((await guess()).result).toBeUndefined();
  pass(2 * SECOND);
  const late = await guess();
  expect(late.result).toMatchObject({ status: 'ranked', score: 1 });
  expect(late.view.right).toHaveLength(1);
  expect((await stored()).outcomes).toEqual(['right', 'unreached', 'unreached']);
  expect(JSON.stringify(await club.results(round))).not.toContain('slow');
});

test('a host who ends the round ends a run that waits', async () => {
  const { club, round, run, spellWord, stored } = await begin({ ...homework(), calm: true });
  await spellWord();
  pass(DAY);
  await club.host.ask('POST', `/rounds/${round.id}/end`);
  await ringAlarm(run);
  expect(await stored()).toMatchObject({ status: 'ranked', score: 1 });
});

test('a list that takes longer than half an hour is played to its end', async () => {
  const club = await newClub('Ana');
  const [ana] = club.members;
  const entries = [...'ABCDEFGHIJKLMN'].map((letter) => ({ word: letter.repeat(13) }));
  await club.host.ask('PUT', '/words', { entries, title: 'Long' });
  const run = await enter(ana, await club.round({ game: 'hangman', words: 'Long', ...homework() }));
  let reply;
  for (const [seq, { word }] of (await setupOf(run)).words.entries()) {
    pass(145 * SECOND);
    await runDurableObjectAlarm(env.REFEREE.getByName(run.id));
    expect(await alarmOf(run)).toBeGreaterThan(Date.now());
    const body = { seq, action: word.charCodeAt(0) };
    reply = (await call('POST', `/runs/${run.id}/moves`, { key: ana.key, body })).body;
  }
  expect(reply).toMatchObject({ view: { found: entries.length }, result: { status: 'ranked' } });
  const { replay } = await get(`/runs/${run.id}`, ana.key);
  expect(verify(rules, replay).tick).toBeGreaterThan(MAX_TICKS);
});
