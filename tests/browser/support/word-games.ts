// Plays a list by what the screen shows. It takes a tab of Firefox or WebKit for a page, too.
import { typedForm } from '../../../src/lib/engine/spelling';
import { button, nextTick, playUntil } from './arcade';

const CLUES = {
  hangman: '.clue bdi',
  'char-invaders': '.panel [role=status] bdi',
  maze: '.signposts:has(.is-open) .clue [translate=no]',
};
export const WORD_GAMES = Object.keys(CLUES);

/** Enough to lose a word in Hangman, if it has none of them. */
const RARE_LETTERS = 'QWXYJV';

/** Runs in the page. */
const readClue = (selector) =>
  document.querySelector('[role=img] canvas') && document.querySelector(selector)?.textContent;

/** Runs in the page: the name of the sign that has this word. */
const signFor = (word) =>
  [...document.querySelectorAll('.post button')]
    .find((sign) => sign.querySelector('bdi').textContent === word)
    .getAttribute('aria-label');

/** Lets time pass until a clue is asked that is not among those `seen`, and returns it. */
export async function nextClue(page, game, seen = []) {
  let clue;
  const isAsked = async () =>
    (clue = await page.evaluate(readClue, CLUES[game])) && !seen.includes(clue);
  await playUntil(page, isAsked, 400);
  return clue;
}

/** Answers each of `entries` by pressing buttons. Only in Hangman can words be `missed`. */
export async function playList(page, game, entries, options = {}) {
  const { missed = [], press = (name) => button(page, name).click() } = options;
  const seen = [];
  while (seen.length < entries.length) {
    seen.push(await nextClue(page, game, seen));
    const { word } = entries.find(({ clue }) => clue === seen.at(-1));
    const keys = missed.includes(word) ? RARE_LETTERS : typedForm(word);
    if (game === 'maze') await press(await page.evaluate(signFor, word));
    else for (const key of game === 'hangman' ? new Set(keys) : keys) await press(key);
    await nextTick(page);
  }
}
