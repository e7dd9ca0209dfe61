/** An attachment: takes the focus on appearing, so that Enter works the screen's main button. */
export function takeFocus(element: HTMLElement): void {
  element.focus({ preventScroll: true });
}
