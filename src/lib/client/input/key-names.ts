import type { Layout } from './layout';

const NAMES: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Space: /* @wc-include */ /* @wc-context: key */ 'Space',
  Enter: /* @wc-include */ /* @wc-context: key */ 'Enter',
  Escape: /* @wc-include */ /* @wc-context: key */ 'Escape',
  Tab: /* @wc-include */ /* @wc-context: key */ 'Tab',
  Backspace: /* @wc-include */ /* @wc-context: key */ 'Backspace',
  CapsLock: /* @wc-include */ /* @wc-context: key */ 'Caps Lock',
  ShiftLeft: /* @wc-include */ /* @wc-context: key */ 'Left Shift',
  ShiftRight: /* @wc-include */ /* @wc-context: key */ 'Right Shift',
  Insert: /* @wc-include */ /* @wc-context: key */ 'Insert',
  Delete: /* @wc-include */ /* @wc-context: key */ 'Delete',
  Home: /* @wc-include */ /* @wc-context: key */ 'Home',
  End: /* @wc-include */ /* @wc-context: key */ 'End',
  PageUp: /* @wc-include */ /* @wc-context: key */ 'Page Up',
  PageDown: /* @wc-include */ /* @wc-context: key */ 'Page Down',
  ContextMenu: /* @wc-include */ /* @wc-context: key */ 'Menu',
};

const NUMPAD_SIGNS: Record<string, string> = {
  Add: '+',
  Subtract: '−',
  Multiply: '×',
  Divide: '÷',
  Decimal: '.',
  Enter: '↵',
};

/** A key's name in the page's language. One with no name here, such as F2, goes by its code. */
export function keyLabel(key: string, layout: Layout): string {
  const typed = layout[key] ?? key;
  // The capital of ß is two letters, and would name no key.
  if (typed.length === 1) return typed === /* @wc-ignore */ 'ß' ? typed : typed.toUpperCase();
  const onNumpad = /^Numpad(.+)/.exec(key)?.[1];
  if (onNumpad) return `Numpad ${NUMPAD_SIGNS[onNumpad] ?? onNumpad}`;
  return NAMES[key] ?? key.replace(/^Digit/, '').replace(/([a-z])([A-Z])/g, '$1 $2');
}
