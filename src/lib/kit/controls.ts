import type { Alphabet } from '../engine/alphabets';
import type { Point } from './shapes';

/** What a key, a button or a touch means, whatever the device. */
export type Intent = 'left' | 'right' | 'up' | 'down' | 'confirm' | 'back' | 'extra' | 'menu';

/** The player's input since the last beat. A beat is one reading of the controls, 60 times a second. */
export interface Gestures {
  /** New presses, in order. A tap shorter than a beat is here, though it is not in `held`. */
  pressed: readonly Intent[];
  /** What is down now, oldest first. The system's key repeat never shows here or in `pressed`. */
  held: readonly Intent[];
  /** Letters typed, in order, as the code points of capitals. */
  letters: readonly number[];
  /** Where the pointer has moved to, in the field's units; null if it has not moved. */
  pointer: Point | null;
  /** Clicks and taps on the field, in its units, and swipes across it. */
  taps: readonly Point[];
  swipes: readonly Intent[];
}

/** What an on-screen control calls to give input, as if from a key or the mouse. */
export interface Hands {
  press(intent: Intent): void;
  release(intent: Intent): void;
  type(letter: number): void;
  point(at: Point): void;
}

/**
 * Turns gestures into the actions to log. Called once a beat, before the tick is played. It may
 * remember things, such as how long a key was held, but it never changes the state.
 */
export type Controller<State> = (state: State, gestures: Gestures) => readonly number[];

export type TypedKey = Pick<KeyboardEvent, 'key' | 'code'>;

export interface Controls<State, Live = unknown> {
  /** The intents that the game uses, each with a short label such as "Drop". Other keys pass by. */
  intents: Partial<Record<Intent, string>>;
  /** What typing a letter does, as a short label, if the game is played with letters. */
  letters?: string;
  /**
   * The alphabet of a run. A letter of another is dropped, and the player is told to switch layout.
   * Without one the letters are A to Z, which a layout for another script gives by their places.
   */
  alphabetOf?(state: State): Alphabet | undefined;
  /** Reads a key as a letter, where the alphabet does not say enough. A `foreign` one is dropped. */
  readKey?(state: State, key: TypedKey): number | 'foreign' | undefined;
  /** Space is part of what is typed, so only Escape pauses. */
  typesSpaces?: true;
  /** What the mouse does, as a short label, if anything. */
  pointer?: string;
  /** The field takes taps and swipes. Otherwise a pointer's button presses `confirm`. */
  swipes?: boolean;
  /** One sentence on how the game is played by touch, shown in place of the keys. */
  touchHint: string;
  /** A word or a symbol for a logged action, shown as a replay plays. */
  labelOf(action: number): string;
  /** Called when a run starts or goes on after a pause. */
  createController(live: Live): Controller<State>;
}
