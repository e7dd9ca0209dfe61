// The routes of the words that a club's rounds deal from.
import * as routes from '../../src/lib/protocol/club-routes';
import { clubAs } from '../clubs/access';
import { announce } from '../clubs/announce';
import { readWordList, wordListOf } from '../clubs/word-list';
import { readWords, writeList } from '../store/lists';
import { execute } from '../store/sql';
import { router } from './router';

export const words = router();

words.openapi(routes.getWords, async (c) => {
  const { club } = await clubAs(c, c.req.valid('param').code, 'host');
  return c.json(wordListOf(await readWords(c.env.DB, club.id)), 200);
});

words.openapi(routes.setWords, async (c) => {
  const { club, db } = await clubAs(c, c.req.valid('param').code, 'host');
  const { words, reply } = readWordList(c.req.valid('json'));
  await execute(db, writeList(db, club.id, words));
  await announce(c.env, club.id);
  return c.json(reply, 200);
});
