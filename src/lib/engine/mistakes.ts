import { advance, begin } from './advance';
import type { Replay, Rules } from './rules';
import type { WordReporter, WordResult } from './words';

/** Words that were not solved, letters that were not found or typed, and letters tried in vain. */
export type MistakeKind = 'words' | 'letters' | 'wrongLetters';
export type Mistake = [kind: MistakeKind, item: string];
export type MistakeCounts = Partial<Record<MistakeKind, Record<string, number>>>;

/** What a teacher would want to know that a player got wrong. */
export interface MistakeFinder<State = unknown, Event = unknown> {
  inEvent?(event: Event): Mistake | undefined;
  atEnd?(state: State): Mistake[];
}

/** The parts of a rulebook entry that report on a run. */
export interface Reporters {
  /** What a club's host is told that the class got wrong. */
  mistakes?: MistakeFinder;
  /** Needed by a game whose `about` has `takesWords`. */
  wordReporter?: WordReporter;
}

export interface RunReport {
  mistakes: MistakeCounts;
  words?: WordResult[];
}

/** Plays a replay again, to find what a club stores of it. */
export function reportOn(rules: Rules, reporters: Reporters, replay: Replay): RunReport {
  const { mistakes: finder, wordReporter } = reporters;
  const mistakes: MistakeCounts = {};
  const note = (mistake?: Mistake): void => {
    if (!mistake) return;
    const [kind, item] = mistake;
    const items = (mistakes[kind] ??= {});
    items[item] = (items[item] ?? 0) + 1;
  };
  const progress = begin(rules, replay.setup, replay.version);
  advance(rules, progress, replay.inputs, replay.ticks, (event) => note(finder?.inEvent?.(event)));
  finder?.atEnd?.(progress.state).forEach(note);
  return { mistakes, words: wordReporter?.results(progress.state) };
}
