import { keySetFor, type KeySet } from '../../../engine/spelling';
import type { WordEntry } from '../../../engine/words';
import { entryOf, type State } from './word-state';

const isCyrillic = ({ alphabet }: KeySet): boolean => alphabet === 'mk';
const isCyrillicWord = (word: string): boolean => isCyrillic(keySetFor(word, []));

/** Worked out once for a run, since each reads the whole list. */
export function keySetsFor(entries: readonly WordEntry[]): KeySet[] {
  const words = entries.map(({ word }) => word);
  const oneOfEachScript = new Map(words.map((word) => [isCyrillicWord(word), word]));
  return [...oneOfEachScript.values()].map((word) => keySetFor(word, words));
}

export function keysAt(state: State, word: string = entryOf(state).word): KeySet {
  const wanted = isCyrillicWord(word);
  return state.keySets.find((keys) => isCyrillic(keys) === wanted)!;
}
