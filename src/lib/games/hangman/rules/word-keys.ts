import { Refusal, type Dealer } from '../../../engine/deal';
import { keySetFor, typedForm, type KeySet } from '../../../engine/spelling';
import { dealWords, type WordOptions, type WordSetup } from '../../../engine/word-setup';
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

/**
 * The keys are those of the whole list, or they would tell which of its words are asked. So of the
 * entries that are not asked, it keeps each that brings a key.
 */
export const dealer: Dealer<WordSetup> = (seed, options, words) => {
  const setup = dealWords(seed, options, words);
  if (!setup || setup instanceof Refusal) return setup;
  const seen = new Set<string>();
  function bringsKey({ word }: WordEntry): boolean {
    const [before, script] = [seen.size, isCyrillicWord(word)];
    for (const key of typedForm(word)) seen.add(`${script}${key}`);
    return seen.size > before;
  }
  const others = ((options ?? {}) as WordOptions).others?.filter(bringsKey);
  return others?.length ? { ...setup, others } : setup;
};

export function keysAt(state: State, word: string = entryOf(state).word): KeySet {
  const wanted = isCyrillicWord(word);
  return state.keySets.find((keys) => isCyrillic(keys) === wanted)!;
}
