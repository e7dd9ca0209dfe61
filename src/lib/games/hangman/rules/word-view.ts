import type { Alphabet } from '../../../engine/alphabets';
import type { KeySet } from '../../../engine/spelling';
import type { WordEntry } from '../../../engine/words';
import type { Outcome } from './state';
import { wholeSeconds } from './view';
import { keysAt } from './word-keys';
import {
  entryOf,
  lengthOf,
  patternOf,
  totalOf,
  type Guesses,
  type Result,
  type State,
} from './word-state';
import { secondsFor } from './word-tuning';

export interface SettledWord extends WordEntry, Result {
  pattern: string;
}

/** What a player may know. Until the run has ended, nothing here depends on a hidden letter. */
export interface View
  extends Guesses, Pick<State, 'calm' | 'ticksLeft' | 'holdTicks' | 'paused' | 'restarted'> {
  category: 'club';
  language: Alphabet;
  keys: KeySet;
  clue?: string;
  /** The word as far as it is known, as the teacher spelt it, such as `d__ H_n_`. */
  pattern: string;
  lives: number;
  hintUsed: boolean;
  /** The run's score so far. */
  points: number;
  /** The word's time limit. */
  seconds: number;
  secondsLeft: number;
  /** Which word this is, from 1, and of how many. */
  number: number;
  count: number;
  /** How many words are settled, and how many of those were found. */
  settled: number;
  found: number;
  /** The word that was settled last. */
  last?: SettledWord;
  /** That of the list's last word, once it is settled. */
  outcome: Outcome | null;
  /** Once the run has ended: the word that it ended on, and each settled word's outcome. */
  word?: string;
  outcomes?: { word: string; outcome: Outcome }[];
  /** Actions on their way to the referee. Only the player's own browser knows of them. */
  pending?: readonly number[];
}

function lastSettled({ words, results }: State): SettledWord | undefined {
  const result = results[results.length - 1];
  if (!result) return undefined;
  const entry = words[results.length - 1]!;
  return { ...entry, ...result, pattern: patternOf(entry.word, result.right) };
}

export function view(state: State, ended: boolean): View {
  const { tuning, calm, words, index, results } = state;
  const { right, wrong, hinted, ticksLeft, holdTicks, paused, restarted } = state;
  const { word, clue } = entryOf(state);
  const keys = keysAt(state);
  const last = lastSettled(state);
  return {
    category: 'club',
    language: keys.alphabet,
    keys,
    ...(clue && { clue }),
    pattern: patternOf(word, right),
    ...{ right, wrong, hinted, calm, ticksLeft, holdTicks, paused, restarted },
    lives: tuning.lives - wrong.length,
    hintUsed: hinted !== '',
    points: totalOf(state),
    seconds: secondsFor(lengthOf(word), tuning),
    secondsLeft: wholeSeconds(ticksLeft),
    number: index + 1,
    count: words.length,
    settled: results.length,
    found: results.filter(({ outcome }) => outcome === 'won').length,
    ...(last && { last }),
    outcome: results[words.length - 1]?.outcome ?? null,
    ...(ended && {
      word,
      outcomes: results.map(({ outcome }, at) => ({ word: words[at]!.word, outcome })),
    }),
  };
}
