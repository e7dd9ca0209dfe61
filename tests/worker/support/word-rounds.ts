import { env } from 'cloudflare:test';
import { QUIT } from '$lib/engine/log';
import { seedRandom } from '$lib/engine/random';
import { TICKS_PER_SECOND } from '$lib/engine/time';
import { wordRules } from '$lib/games/maze/rules/words';
import { playRun } from '../../bots/bot';
import { nextAction } from '../../bots/hangman-words';
import { wordPlayer } from '../../bots/maze-words';
import { call } from './api';
import { pass, SECOND } from './clock';
import { enter } from './clubs';
import { inReferee } from './storage';

export const setupOf = (run) => inReferee(run, ({ kv }) => kv.get('run').setup);

/**
 * Plays on at Hangman's word mode, and loses the words in `misses`. After `words` words it quits,
 * or with `stays` leaves the run open.
 */
export async function playWords(member, round, { misses = [], words = Infinity, stays } = {}) {
  const run = await enter(member, round);
  const setup = await setupOf(run);
  let reply = (await call('GET', `/runs/${run.id}/state`, { key: member.key })).body;
  const knows = (word) => !misses.includes(word);
  while (!reply.result && !(stays && reply.view.settled >= words)) {
    const { view, seq } = reply;
    const asked = [setup.words[view.number - 1]];
    const action = view.settled >= words ? QUIT : nextAction(view, asked, knows);
    const body = { seq, action };
    reply = (await call('POST', `/runs/${run.id}/moves`, { key: member.key, body })).body;
  }
  pass(SECOND);
  return { ...run, asked: setup.words.map(({ word }) => word), result: reply.result };
}

/** Plays a whole run of Maze's word mode, and goes the wrong way at the words in `misses`. */
export async function playMazeWords(member, round, misses) {
  const run = await enter(member, round);
  const player = wordPlayer(
    { known: (word) => !misses.includes(word) },
    seedRandom(run.setup.seed),
  );
  const { inputs, ticks, score } = playRun(wordRules, run.setup, player).replay;
  pass((ticks / TICKS_PER_SECOND) * SECOND);
  await run.send({ from: 0, to: ticks, inputs, score });
  return run;
}

/** An open round as a release stored it, with a run for each of `entries`. */
export async function runPerWordRound(club, entries) {
  const { id } = await club.round({ game: 'hangman' });
  const setups = entries.map((entry) => ({ category: 'club', language: 'en', ...entry }));
  const update = 'UPDATE rounds SET list = TRUE, attempts = ?, options = ? WHERE id = ?';
  await env.DB.batch([
    env.DB.prepare(update).bind(entries.length, '{"category":"club","list":true}', id),
    env.DB.prepare('UPDATE list_parts SET items = ? WHERE owner = ?').bind(
      JSON.stringify(setups),
      id,
    ),
  ]);
  return club.results({ id });
}
