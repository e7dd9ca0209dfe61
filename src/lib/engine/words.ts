// What a club and a game that takes its words say to each other.

export const SHORTEST_WORD = 3;
export const LONGEST_WORD = 20;
export const LONGEST_CLUE = 120;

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
  /** Whether the setup holds a club's words. Its replays are then kept from the public for good. */
  hasClubWords(setup: Setup): boolean;
  /** What a finished run did with each of its words. */
  results(state: State): WordResult[];
}
