import type { Controls, Hands, Intent } from '../../kit/controls';
import type { Bindings } from './bindings';

/** Whether a key belongs to the browser or to a form, rather than to the game. */
export function isForBrowser(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  // Enter must still work a button that was reached with Tab.
  const owners = `input, select, dialog${event.key === 'Enter' ? ', button, a' : ''}`;
  return event.target instanceof Element && event.target.closest(owners) !== null;
}

/** The letter typed or, where the layout gives no Latin one, that key's letter on QWERTY. */
export function letterOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): number | undefined {
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : /^Key([A-Z])$/.exec(code)?.[1];
  return letter?.charCodeAt(0);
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
