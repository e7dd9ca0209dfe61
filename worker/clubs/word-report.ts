// Turns members' outcomes into what a host reads: a round's words, and the progress on a list.
import type { WordEntry } from '../../src/lib/engine/words';
import type { NamedMember } from '../../src/lib/protocol/club-schemas';
import type { ListProgress, WordReport } from '../../src/lib/protocol/word-schemas';
import type { Outcomes } from '../store/word-results';

/** Hardest first: the word that most got wrong, and then that fewest got right. */
export function wordReportOf(
  entries: WordEntry[],
  members: NamedMember[],
  outcomes: Outcomes,
): WordReport {
  const words = entries.map((entry) => {
    const names: Record<'right' | 'wrong' | 'unreached', string[]> = {
      right: [],
      wrong: [],
      unreached: [],
    };
    for (const { id, name } of members) {
      names[outcomes.get(id)?.get(entry.word) ?? 'unreached'].push(name);
    }
    return { ...entry, ...names };
  });
  words.sort((a, b) => b.wrong.length - a.wrong.length || a.right.length - b.right.length);
  return { words };
}

/** Whether a member had a word right when they first reached it and, if they did again, when last. */
interface Tries {
  first: boolean;
  last?: boolean;
}

function triesOf(member: string, rounds: Outcomes[]): Map<string, Tries> {
  const tries = new Map<string, Tries>();
  for (const round of rounds) {
    for (const [word, outcome] of round.get(member) ?? []) {
      if (outcome === 'unreached') continue;
      const [earlier, isRight] = [tries.get(word), outcome === 'right'];
      if (earlier) earlier.last = isRight;
      else tries.set(word, { first: isRight });
    }
  }
  return tries;
}

function tally(tries: Tries[]): { of: number; first: number; last: number } {
  return {
    of: tries.length,
    first: tries.filter(({ first }) => first).length,
    last: tries.filter(({ first, last = first }) => last).length,
  };
}

const isRepeated = ({ last }: Tries): boolean => last !== undefined;

/** `rounds` are oldest first. */
export function progressOf(
  entries: WordEntry[],
  members: NamedMember[],
  rounds: Outcomes[],
): ListProgress {
  const byMember = members.map(({ id }) => triesOf(id, rounds));
  return {
    words: entries.map(({ word }) => {
      const tries = byMember.flatMap((own) => own.get(word) ?? []);
      const { of, first, last } = tally(tries);
      return { word, of, first, last: tries.some(isRepeated) ? last : undefined };
    }),
    members: members.map(({ id, name }, index) => {
      return { id, name, ...tally([...byMember[index]!.values()].filter(isRepeated)) };
    }),
  };
}
