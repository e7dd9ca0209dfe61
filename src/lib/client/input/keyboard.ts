import type { Controls, Hands, Intent } from '../../kit/controls';
import type { Bindings } from './bindings';

/** Whether a key belongs to the browser or to a form, rather than to the game. */
export function isForBrowser(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  // Enter must still work a button that was reached with Tab.
  const owners = `input, select, dialog${event.key === 'Enter' ? ', button, a' : ''}`;
  return event.target instanceof Element && event.target.closest(owners) !== null;
}

/** A letter or vowel sign of another script, or a key that an input method has taken. */
const NOT_LATIN = /^((?!\p{sc=Latin})[\p{L}\p{M}]+|Process|Unidentified)$/u;
/** Greek and Hebrew layouts have punctuation on these keys, and no other way to Q and W. */
const STAND_INS = ['KeyQ;', 'KeyQ:', 'KeyQ/', "KeyW'"];

/** The letter typed or, in a layout for another script, that key's letter on QWERTY. */
export function letterOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): number | undefined {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase().charCodeAt(0);
  const byPlace = NOT_LATIN.test(key) || STAND_INS.includes(code + key);
  return byPlace ? /^Key([A-Z])$/.exec(code)?.[1]?.charCodeAt(0) : undefined;
}

/** Turns key events into one game's intents, and cancels only the keys that it uses. */
export class Keyboard {
  #down = new Map<string, Intent>();

  constructor(
    private readonly controls: Controls<unknown>,
    private readonly hands: Hands,
  ) {}

  keyDown(event: KeyboardEvent, bindings: Bindings): void {
    const letter = this.controls.letters && letterOf(event);
    if (letter) {
      event.preventDefault();
      if (!event.repeat) this.hands.type(letter);
      return;
    }
    const used = Object.keys(this.controls.intents) as Intent[];
    // Space gets this far only in a game that it does not pause.
    const code = event.code === 'Space' ? bindings.confirm[0]! : event.code;
    const intent = used.find((candidate) => bindings[candidate].includes(code));
    if (!intent) return;
    event.preventDefault();
    if (event.repeat) return;
    this.keyUp(event);
    this.#down.set(event.code, intent);
    this.hands.press(intent);
  }

  keyUp({ code }: KeyboardEvent): void {
    const intent = this.#down.get(code);
    if (intent) this.hands.release(intent);
    this.#down.delete(code);
  }
}
