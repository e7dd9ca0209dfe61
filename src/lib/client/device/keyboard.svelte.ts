import { layoutFrom, QWERTY, type Layout } from '../input/layout';

interface KeyboardApi {
  keyboard?: { getLayoutMap?(): Promise<Iterable<[string, string]>> };
}

let layout = $state.raw(QWERTY);

export const keyboardLayout = (): Layout => layout;

/** Only Chromium tells the layout, and not over plain http or inside another site's frame. */
export function loadKeyboardLayout(): void {
  (navigator as KeyboardApi).keyboard
    ?.getLayoutMap?.()
    .then((told) => (layout = layoutFrom(told)), console.warn);
}
