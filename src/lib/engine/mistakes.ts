import { advance, begin } from './advance';
import type { Replay, Rules } from './rules';

/** Words that were not solved, letters that were not found or typed, and letters tried in vain. */
export type MistakeKind = 'words' | 'letters' | 'wrongLetters';
export type Mistake = [kind: MistakeKind, item: string];
export type MistakeCounts = Partial<Record<MistakeKind, Record<string, number>>>;

/** What a teacher would want to know that a player got wrong. */
export interface MistakeFinder<State = unknown, Event = unknown> {
  inEvent?(event: Event): Mistake | undefined;
  atEnd?(state: State): Mistake[];
}

export function countMistakes(rules: Rules, finder: MistakeFinder, replay: Replay): MistakeCounts {
  const counts: MistakeCounts = {};
  const note = (mistake?: Mistake): void => {
    if (!mistake) return;
    const [kind, item] = mistake;
    const items = (counts[kind] ??= {});
    items[item] = (items[item] ?? 0) + 1;
  };
  const progress = begin(rules, replay.setup, replay.version);
  advance(rules, progress, replay.inputs, replay.ticks, (event) => note(finder.inEvent?.(event)));
  finder.atEnd?.(progress.state).forEach(note);
  return counts;
}
