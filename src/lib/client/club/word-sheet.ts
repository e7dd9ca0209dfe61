// A round's word report as a table of pupils against words.
import type { WordEntry, WordResult } from '../../engine/words';
import type { Member } from '../../protocol/club-schemas';
import type { WordReport } from '../../protocol/word-schemas';

export type Outcome = WordResult['outcome'];

export interface WordSheet {
  /** By name. */
  pupils: { name: string; right: number }[];
  /** Hardest first. `outcomes` are in the order of `pupils`. */
  rows: (WordEntry & { wrong: number; outcomes: Outcome[] })[];
}

/** A host who reached no word was watching, and is left out. */
export function sheetOf({ words }: WordReport, members: Member[]): WordSheet {
  const sets = words.map(({ right, wrong }) => ({ right: new Set(right), wrong: new Set(wrong) }));
  const hosts = members.filter(({ host }) => host).map(({ name }) => name);
  const hasPlayed = (name: string): boolean =>
    sets.some(({ right, wrong }) => right.has(name) || wrong.has(name));
  const { right = [], wrong = [], unreached = [] } = words[0] ?? {};
  const names = [...right, ...wrong, ...unreached]
    .filter((name) => !hosts.includes(name) || hasPlayed(name))
    .sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
  return {
    pupils: names.map((name) => ({
      name,
      right: sets.filter((set) => set.right.has(name)).length,
    })),
    rows: words.map(({ word, clue }, index) => {
      const { right, wrong } = sets[index]!;
      const outcomes = names.map((name): Outcome =>
        right.has(name) ? 'right' : wrong.has(name) ? 'wrong' : 'unreached',
      );
      return { word, clue, wrong: wrong.size, outcomes };
    }),
  };
}

export const missedIn = ({ words }: WordReport): WordEntry[] =>
  words.filter(({ wrong }) => wrong.length > 0);
