/** After a run, a button waits this long for the focus, lest a key meant for the game press it. */
export const SETTLE_MS = 600;

/** An attachment: takes the focus on appearing, so that Enter works the screen's main button. */
export function takeFocus(element: HTMLElement): void {
  element.focus({ preventScroll: true });
}
