// A class's list, and how a pupil who is still learning it plays Hangman.
import type { View } from '../src/lib/games/hangman/rules/word-view';
import { below, type Random } from '../src/lib/engine/random';

export const VOCABULARY = `Regen=rain Schnee=snow Wolke=cloud Sturm=storm Donner=thunder
  Jahreszeit=season Winter=winter Sommer=summer Herbst=autumn Frühling=spring Meer=ocean Fluss=river
  Insel=island Wüste=desert Wald=forest Berg=mountain Tal=valley Planet=planet Komet=comet Krater=crater`
  .split(/\s+/)
  .map((pair) => pair.split('='))
  .map(([clue, word]) => ({ word: word!, clue: clue! }));

/** A pupil knows one word in so many, and misspells one letter in so many of those. */
const ONE_IN = { known: 2, misspelt: 8 };
/** At a word that they do not know, they try these in turn until it is won or lost. */
const COMMON_LETTERS = [...'EARIOTNSLCUDPMHGBFYWKVXZJQ'];

/** Returns the pupil's next guess at each view. */
export function newPupil(random: Random): (view: View) => number {
  const known = VOCABULARY.filter(() => below(random, ONE_IN.known) === 0);
  return ({ clue, right, wrong }) => {
    const isNew = (letter: string): boolean => !(right + wrong).includes(letter);
    const word = known.find((entry) => entry.clue === clue)?.word.toUpperCase();
    if (!word) return COMMON_LETTERS.find(isNew)!.charCodeAt(0);
    const slips = below(random, ONE_IN.misspelt) === 0;
    const letters = slips ? COMMON_LETTERS.filter((letter) => !word.includes(letter)) : [...word];
    return letters.find(isNew)!.charCodeAt(0);
  };
}
