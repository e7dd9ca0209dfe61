import type { Gestures, Hands, Intent } from '../../kit/controls';
import type { Point } from '../../kit/shapes';

/** Collects keys, touches and gamepad presses until the game loop takes them, 60 times a second. */
export class GestureBuffer implements Hands {
  #pressed: Intent[] = [];
  /** One entry for each key or finger, so that two of them on one intent do not cancel out. */
  #held: Intent[] = [];
  #letters: number[] = [];
  #pointer: Point | null = null;
  #taps: Point[] = [];
  #swipes: Intent[] = [];

  press(intent: Intent): void {
    this.#pressed.push(intent);
    this.#held.push(intent);
  }

  release(intent: Intent): void {
    const index = this.#held.indexOf(intent);
    if (index >= 0) this.#held.splice(index, 1);
  }

  type(letter: number): void {
    this.#letters.push(letter);
  }

  point(at: Point): void {
    this.#pointer = at;
  }

  tap(at: Point): void {
    this.#taps.push(at);
  }

  swipe(way: Intent): void {
    this.#swipes.push(way);
  }

  /** Lets go of everything: a key released in another window is never reported. */
  clear(): void {
    this.#pressed = [];
    this.#held = [];
    this.#letters = [];
    this.#taps = [];
    this.#swipes = [];
  }

  take(): Gestures {
    const pointer = this.#pointer;
    this.#pointer = null;
    return {
      pressed: this.#pressed.splice(0),
      held: [...new Set(this.#held)],
      letters: this.#letters.splice(0),
      pointer,
      taps: this.#taps.splice(0),
      swipes: this.#swipes.splice(0),
    };
  }
}
