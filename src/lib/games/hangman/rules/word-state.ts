import { spell, type KeySet } from '../../../engine/spelling';
import type { WordEntry } from '../../../engine/words';
import { HIDDEN, type Outcome } from './state';
import type { Tuning } from './word-tuning';

/** What has been tried at one word. Each is a string of keys, in the order tried. */
export interface Guesses {
  /** The hint's key is among them. */
  right: string;
  wrong: string;
  hinted: string;
}

export interface Result extends Guesses {
  outcome: Outcome;
  score: number;
}

export interface State extends Guesses {
  tuning: Tuning;
  calm: boolean;
  words: WordEntry[];
  /** One for each script in the list. */
  keySets: KeySet[];
  /** Of the word that is being asked. */
  index: number;
  /** Of the words that are settled, in order. */
  results: Result[];
  ticksLeft: number;
  /** For this long the word that was settled last is still shown, and no word's clock runs. */
  holdTicks: number;
  /** The time ran out, so the player may have gone. Any action goes on, and does nothing else. */
  paused: boolean;
  /** The word's time ran out before any guess, so its clock was started again. */
  restarted: boolean;
}

export type Event =
  | { type: 'right' | 'hint'; letter: string; places: number[] }
  | { type: 'wrong'; letter: string; count: number }
  | { type: 'second'; secondsLeft: number }
  /** A word is settled. */
  | { type: 'ended'; outcome: Outcome; word: string; score: number };

/** Stands in for an answer's own underscore, which would be taken for a hidden letter. */
const UNDERSCORE = '‗';

/** Each character as far as it is known. Either key of such a letter as œ shows it. */
function placesShown(word: string, right: string): string[] {
  return spell(word).map(({ text, keys }) => {
    if (!keys) return text.replace(HIDDEN, UNDERSCORE);
    return [...keys].some((key) => right.includes(key)) ? text : HIDDEN;
  });
}

export const patternOf = (word: string, right: string): string => placesShown(word, right).join('');

/** How many characters of a word are asked for. */
export const lengthOf = (word: string): number => spell(word).filter(({ keys }) => keys).length;

export const placesOfKey = (key: string, text: string): number[] =>
  spell(text).flatMap(({ keys }, place) => (keys.includes(key) ? [place] : []));

/** The keys of the characters that are still hidden, from the left. */
export function hiddenKeys(word: string, right: string): string[] {
  const shown = placesShown(word, right);
  return spell(word).flatMap(({ keys }, place) => (shown[place] === HIDDEN ? [keys[0]!] : []));
}

export const entryOf = ({ words, index }: State): WordEntry => words[index]!;

export const totalOf = ({ results }: State): number =>
  results.reduce((sum, { score }) => sum + score, 0);

export const waits = ({ calm, paused, holdTicks }: State): boolean =>
  (calm || paused) && holdTicks === 0;
