import { pick, seedRandom } from '../../engine/random';
import { wordsFor, type Options, type Setup, type Vocabulary } from './rules/setup';

/** Anybody can read these in the page's code, so none of them is ever dealt in a ranked run. */
export const PRACTICE_WORDS: Vocabulary = {
  finki: `
    BYTES DIGIT EXAMS MOUSE PENCIL SCREEN TABLET UPLOAD PALETTE SCHOLAR TOOLBAR UPGRADE BACKPACK
    GIGABYTE JOYSTICK SHORTCUT CLIPBOARD SIMULATOR TIMETABLE WIREFRAME`,
  animals: `
    GUPPY LEECH MACAW RHINO CUCKOO KITTEN MANTIS OCELOT BUZZARD LEMMING MALLARD TERMITE DORMOUSE
    MARMOSET STARLING TERRAPIN CHICKADEE CLOWNFISH DAMSELFLY WATERBUCK`,
  capitals: `
    CAIRO PARIS TOKYO BERLIN LONDON MADRID BANGKOK BEIJING NAIROBI BRUSSELS CANBERRA HELSINKI
    KINGSTOWN NAYPYIDAW SINGAPORE`,
};

/** Used when a challenge falls back to practice, as the player then chose no category or length. */
const DEFAULT_OPTIONS: Options = { category: 'animals', length: 6 };

export function dealPractice(seed: string, options = DEFAULT_OPTIONS): Setup {
  const word = pick(seedRandom(seed), wordsFor(PRACTICE_WORDS, options));
  return { category: options.category, word };
}
