import type { Setup } from './setup';
import type { Tuning } from './tuning';

/** Every other action is a letter's code point. */
export const HINT = 1;
export const HIDDEN = '_';

export type Outcome = 'won' | 'out_of_lives' | 'out_of_time';

export interface State extends Setup {
  tuning: Tuning;
  /** The word as far as it is known, such as `_A__A`. */
  pattern: string;
  /** The wrong letters, in the order tried. */
  wrong: string;
  /** The letter that Hint filled, or nothing. */
  hinted: string;
  /** Points for guessed letters, less the price of Hint. A win multiplies them by the seconds left. */
  points: number;
  ticksLeft: number;
  outcome: Outcome | null;
}

export type Event =
  | { type: 'right'; letter: string; places: number[]; points: number }
  | { type: 'hint'; letter: string; places: number[]; points: number }
  | { type: 'wrong'; letter: string; count: number }
  | { type: 'second'; secondsLeft: number }
  | { type: 'ended'; outcome: Outcome };

export function placesOf(letter: string, text: string): number[] {
  return [...text].flatMap((other, place) => (other === letter ? [place] : []));
}
