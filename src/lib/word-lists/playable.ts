// Which of a list's entries a club keeps.
import { LONGEST_CLUE, MAX_WORDS, type WordEntry } from '../engine/words';
import type { SkipReason } from '../protocol/club-schemas';
import { readWord } from './read-word';

export interface CheckedEntry extends WordEntry {
  /** Why it is left out, if it is. */
  reason?: SkipReason;
}

/** `words` are as the club stores them. `checked` has every entry, as it was spelt. */
export function checkEntries(entries: WordEntry[]): {
  words: WordEntry[];
  checked: CheckedEntry[];
} {
  const words = new Map<string, WordEntry>();

  function add({ word, clue }: WordEntry): SkipReason | undefined {
    const read = readWord(word);
    if ('problem' in read) return read.problem;
    if (clue && [...clue].length > LONGEST_CLUE) return 'clue_too_long';
    if (words.has(read.word)) return 'duplicate';
    if (words.size === MAX_WORDS) return 'too_many';
    words.set(read.word, { word: read.word, clue });
  }

  const checked = entries.map((entry) => ({ ...entry, reason: add(entry) }));
  return { words: [...words.values()], checked };
}
