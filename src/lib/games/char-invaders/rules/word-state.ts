import type { KeySet } from '../../../engine/spelling';
import type { WordEntry, WordResult } from '../../../engine/words';

/** Asks for the answer or, once it can be seen, for the next word. Every other action is a key. */
export const ASK = 1;

export interface Answer {
  /** As the teacher spelt it. */
  word: string;
  keys: string;
  /** Its place in the state's `keySets`. */
  keySet: number;
}

export interface Question extends WordEntry, WordResult {
  comings: number;
}

export interface WordMeteor {
  /** Its place in the state's `questions`. */
  question: number;
  /** The answers that begin with what has been typed, its own first. It is never empty. */
  answers: Answer[];
  /** How many keys have hit it. */
  typed: number;
  slips: number;
  /** The latest slip: when its last wrong key came, how many it has had, and after how many hits. */
  slip?: { at: number; keys: number; typed: number };
  shownAt?: number;
  /** Whether the pupil has pressed anything at it. */
  touched: boolean;
  /** The ticks in which it reaches the shield, and those in which it then gets through. */
  parTicks: number;
  shieldTicks: number;
  /** The ticks that it has been falling for, and how many of them hits have not pushed back. */
  flown: number;
  depth: number;
  /** How it left the sky. Its answer stays in view until `until`. */
  end?: { how: 'destroyed' | 'landed' | 'skipped'; at: number; until: number };
}

export interface WordState {
  calm: boolean;
  questions: Question[];
  /** Those of `questions`, in their order, and then the list's other answers to the same clues. */
  answers: (Answer & Pick<WordEntry, 'clue'>)[];
  /** One for each script that the list has. */
  keySets: KeySet[];
  /** The questions that are yet to come, the next first. */
  queue: number[];
  meteor: WordMeteor;
  /** How many meteors came before this one. */
  turn: number;
  tick: number;
  pressedAt: number;
  /** Nobody seems to be there, so the meteor stops halfway until a key is pressed. */
  waiting: boolean;
  /** Keys that may yet be typed for the last meteor, such as the 2 of CO2. They are no slips. */
  leftover: string;
  /** Many end an answer with Enter. Until this tick, one press of it does not give the next away. */
  enterDueUntil: number;
  /** The pace: the ticks that this pupil has lately taken for a key. */
  keyTicks: number;
  right: number;
  streak: number;
  score: number;
  /** Each key at which the pupil slipped or stuck. */
  missedKeys: string;
  outcome: 'cleared' | 'left' | null;
}

export type WordEvent =
  | { type: 'coming'; again: boolean }
  | { type: 'shot' | 'copied'; key: number }
  | { type: 'slip'; key: string }
  | { type: 'destroyed'; points: number; bonus: number; streak: number }
  | { type: 'shown' | 'landed' | 'skipped' | 'shielded' | 'cleared' };

export type EmitWord = (event: WordEvent) => void;

export const questionOf = ({ questions, meteor }: WordState): Question =>
  questions[meteor.question]!;

/** The answer that is being typed. */
export const answerOf = ({ meteor }: WordState): Answer => meteor.answers[0]!;

/** Whether the pupil can read the answer off the meteor. */
export const isOpen = (state: WordState): boolean =>
  state.meteor.shownAt !== undefined || !questionOf(state).clue;
