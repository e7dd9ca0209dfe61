// What a club and a game that takes its words say to each other.

export const LONGEST_WORD = 40;
export const LONGEST_CLUE = 120;
export const MAX_WORDS = 500;

export interface WordEntry {
  word: string;
  clue?: string;
}

export interface WordResult {
  word: string;
  /** A word is `unreached` if the run ended before it was settled. */
  outcome: 'right' | 'wrong' | 'unreached';
}

export interface WordReporter<Setup = unknown, State = unknown> {
  /** Whether a setup with no `words` holds a club's word all the same, so its replay is private. */
  hasClubWords?(setup: Setup): boolean;
  /** What a finished run did with each of its words. */
  results(state: State): WordResult[];
}

/** Whether a setup is one for a game's word mode, which has rules and a picture of its own. */
export const hasWords = (setup: unknown): boolean =>
  Array.isArray((setup as { words?: unknown } | null | undefined)?.words);
