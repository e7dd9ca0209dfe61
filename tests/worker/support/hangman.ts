import { QUIT } from '$lib/engine/log';
import { call, start } from './api';
import { pass, SECOND } from './clock';
import { inReferee } from './storage';

/** Plays a run of Hangman with no wrong letter, or else gives it up. */
export async function playHangman(order, wins = true) {
  const run = await start({ game: 'hangman', ...order });
  const { word } = await inReferee(run, ({ kv }) => kv.get('run').setup);
  const actions = wins ? [...new Set(word)].map((letter) => letter.codePointAt(0)) : [QUIT];
  pass(SECOND);
  let reply;
  for (const [seq, action] of actions.entries()) {
    reply = await call('POST', `/runs/${run.id}/moves`, { key: run.key, body: { seq, action } });
  }
  return { ...run, result: reply.body.result };
}
