// The routes of a club's lists of words.
import * as routes from '../../src/lib/protocol/club-routes';
import { cleanTitle, DEFAULT_TITLE } from '../../src/lib/word-lists/titles';
import { ApiError } from '../api-error';
import { clubAs } from '../clubs/access';
import { announce } from '../clubs/announce';
import { readSentList, wordListOf } from '../clubs/word-list';
import {
  changeWordList,
  deleteWordList,
  noSuchList,
  readWordList,
  saveWordList,
} from '../store/word-lists';
import { readMissedWords } from '../store/word-results';
import { DONE, router } from './router';

function checkedTitle(typed?: string): string | undefined {
  const title = typed && cleanTitle(typed);
  if (title === '') throw new ApiError('invalid_request', 'title: must not be empty');
  return title;
}

export const words = router();

words.openapi(routes.getWords, async (c) => {
  const { club, you } = await clubAs(c, c.req.valid('param').code, 'member');
  const { title } = c.req.valid('query');
  const list = await readWordList(c.env.DB, club.id, title);
  if (!you.host && !list?.study) {
    throw new ApiError('forbidden', 'A member can read only a list that is open for study.');
  }
  if (!list && title !== undefined) throw noSuchList();
  const { entries = [], revision } = list ?? {};
  const missed = list?.study ? await readMissedWords(c.env.DB, list.id, you.id) : undefined;
  const reply = { title: list?.title ?? DEFAULT_TITLE, revision, missed, ...wordListOf(entries) };
  return c.json(reply, 200);
});

words.openapi(routes.setWords, async (c) => {
  const { club, db } = await clubAs(c, c.req.valid('param').code, 'host');
  const { title, replaces, ...sent } = c.req.valid('json');
  const { entries, reply } = readSentList(sent);
  const saved = await saveWordList(db, club.id, entries, { title: checkedTitle(title), replaces });
  await announce(c.env, club.id);
  return c.json({ ...saved, ...reply }, 200);
});

words.openapi(routes.changeList, async (c) => {
  const { club, db } = await clubAs(c, c.req.valid('param').code, 'host');
  const { title, study } = c.req.valid('json');
  const change = { title: checkedTitle(title), study };
  const list = await changeWordList(db, club.id, c.req.valid('query').title, change);
  await announce(c.env, club.id);
  return c.json(list, 200);
});

words.openapi(routes.deleteList, async (c) => {
  const { club, db } = await clubAs(c, c.req.valid('param').code, 'host');
  await deleteWordList(db, club.id, c.req.valid('query').title);
  await announce(c.env, club.id);
  return c.json(DONE, 200);
});
