import { isSpeltIn, toCapitals, type Alphabet } from '../../engine/alphabets';
import type { Controls, Hands, Intent } from '../../kit/controls';
import type { Bindings } from './bindings';
import { keyOf, type Layout } from './layout';

/** A letter's key that gives an accent, or a letter such as ß or œ. */
const BY_OPTION = /^Key.(Dead|[À-ž])$/;

/** Whether a key belongs to the browser or to a form, rather than to the game. */
export function isForBrowser(event: KeyboardEvent): boolean {
  // Windows reports AltGr, which types letters such as ä, as Ctrl and Alt.
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  // A Mac types them with Option.
  const byOption = !event.ctrlKey && !event.metaKey && BY_OPTION.test(event.code + event.key);
  if (modified && !byOption && !event.getModifierState('AltGraph')) return true;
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

/** The letter typed, which is `foreign` if the alphabet lacks it. */
export function letterIn(
  alphabet: Alphabet,
  event: Pick<KeyboardEvent, 'key' | 'code'>,
): number | 'foreign' | undefined {
  const byInputMethod = /^(Process|Unidentified)$/.test(event.key);
  const typed = byInputMethod ? event.code.replace('Key', '') : event.key;
  if (!/^\p{L}\p{M}*$/u.test(typed)) return undefined;
  const capitals = toCapitals(typed);
  // ß is SS, but only in German.
  const isOwn = isSpeltIn(alphabet, capitals) && (capitals.length === 1 || alphabet === 'de');
  return isOwn ? capitals.charCodeAt(0) : 'foreign';
}

/** Turns key events into one game's intents, and cancels only the keys that it uses. */
export class Keyboard {
  #down = new Map<string, Intent>();

  constructor(
    private readonly controls: Controls<unknown>,
    private readonly hands: Hands,
    /** Told at each letter which layout the player should switch to, if any. */
    private readonly askForLayout: (alphabet?: Alphabet) => void,
  ) {}

  keyDown(event: KeyboardEvent, bindings: Bindings, layout: Layout, view: unknown): void {
    const alphabet = this.controls.alphabetOf?.(view);
    const letter = this.controls.readKey
      ? this.controls.readKey(view, event)
      : this.controls.letters && (alphabet ? letterIn(alphabet, event) : letterOf(event));
    if (letter) {
      event.preventDefault();
      this.askForLayout(letter === 'foreign' ? alphabet : undefined);
      if (letter !== 'foreign' && !event.repeat) this.hands.type(letter);
      return;
    }
    const used = Object.keys(this.controls.intents) as Intent[];
    // Space gets this far only in a game that it does not pause.
    const named = event.code === 'Space' ? bindings.confirm[0]! : keyOf(event, layout);
    const intentOf = (key: string): Intent | undefined =>
      used.find((candidate) => bindings[candidate].includes(key));
    // A key whose name has no job does that of its place. The number pad's Enter is then Enter.
    const intent = intentOf(named) ?? intentOf(event.code.replace('NumpadEnter', 'Enter'));
    if (!intent) return;
    event.preventDefault();
    if (event.repeat) return;
    this.keyUp(event);
    this.#down.set(event.code, intent);
    this.hands.press(intent);
  }

  releaseAll(): void {
    for (const code of this.#down.keys()) this.keyUp({ code });
  }

  keyUp({ code }: Pick<KeyboardEvent, 'code'>): void {
    const intent = this.#down.get(code);
    if (intent) this.hands.release(intent);
    this.#down.delete(code);
  }
}
