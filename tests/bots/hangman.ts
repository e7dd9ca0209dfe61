import { ALPHABETS, isSpeltIn } from '../../src/lib/engine/alphabets';
import { pick, seedRandom } from '../../src/lib/engine/random';
import { CATEGORIES } from '../../src/lib/games/hangman/rules/setup';
import { HIDDEN, type State } from '../../src/lib/games/hangman/rules/state';
import { RANKED_WORDS } from '../../src/lib/games/hangman/dealer.server';
import { everySetup, wordsFor } from '../rules/support/hangman-words';
import { chance, drawReaction, type Bots } from './bot';

const BY_FREQUENCY = [...'EARIOTNSLCUDPMHGBFYWKVXZJQ'];
/** Choosing a letter takes this many reaction times. */
const THINKING = 6;

const untried = ({ pattern, wrong, language = 'en' }) =>
  [...new Set([...BY_FREQUENCY, ...ALPHABETS[language]])].filter(
    (letter) => isSpeltIn(language, letter) && !(pattern + wrong).includes(letter),
  );

const ENGLISH = everySetup(RANKED_WORDS, ['en']);
const lists = new Map();

/** Sorting the words anew for every guess would take most of a test's time. */
function listOf({ category, language, pattern: { length } }) {
  const key = [category, language, length].join();
  if (!lists.has(key)) lists.set(key, wordsFor(RANKED_WORDS, { category, language, length }));
  return lists.get(key);
}

/** The words that fit what a player can see. */
export function candidatesFor(view) {
  const fits = new RegExp(view.pattern.replaceAll(HIDDEN, `[${untried(view).join('')}]`));
  return listOf(view).filter((word) => fits.test(word));
}

export function likeliestLetter(view) {
  const words = candidatesFor(view);
  const count = (letter) => words.filter((word) => word.includes(letter)).length;
  return untried(view).reduce((best, letter) => (count(letter) > count(best) ? letter : best));
}

/** A player sees the view alone, and takes `wait()` ticks over each press. */
function guessing(wait, choose) {
  let dueTick = wait() - 1;
  return ({ category, language, pattern, wrong }, tick) => {
    if (tick < dueTick) return [];
    dueTick = tick + wait();
    return [choose({ category, language, pattern, wrong }).charCodeAt(0)];
  };
}

/**
 * Tries common letters until two places are filled, and only then thinks of the words that fit. A
 * player with no reaction time thinks of them from the start.
 */
function knowing(skill, random) {
  const think = () => Math.max(1, THINKING * drawReaction(skill, random));
  return guessing(think, (view) => {
    if (chance(random, skill.errorRate)) return pick(random, untried(view));
    const clueless = skill.reactionMs > 0 && view.pattern.replaceAll(HIDDEN, '').length < 2;
    return clueless ? untried(view)[0] : likeliestLetter(view);
  });
}

export const bots: Bots<State> = {
  setupOf(seed) {
    const random = seedRandom(seed);
    const category = pick(random, CATEGORIES);
    return pick(
      random,
      ENGLISH.filter((setup) => setup.category === category),
    );
  },
  skilled: knowing,
  mindless: {
    'mashing keys': (random) =>
      guessing(
        () => 2,
        (view) => pick(random, untried(view)),
      ),
    'common letters first': () =>
      guessing(
        () => 15,
        (view) => untried(view)[0],
      ),
  },
};
