import type { Intent } from '../../kit/controls';

/** Each intent's keys, as `keyOf` in layout.ts gives them. */
export type Bindings = Record<Intent, string[]>;

export const DEFAULT_BINDINGS: Bindings = {
  left: ['KeyA', 'ArrowLeft'],
  right: ['KeyD', 'ArrowRight'],
  up: ['KeyW', 'ArrowUp'],
  down: ['KeyS', 'ArrowDown'],
  confirm: ['Enter'],
  back: ['Escape'],
  extra: ['KeyZ'],
  menu: ['KeyB'],
};

/** Keys that pause, move the focus or make shortcuts. */
export const isReserved = (code: string): boolean =>
  /^(|Space|Escape|Tab|CapsLock|(Control|Alt|Meta).*|F\d+)$/.test(code);

/** Puts `code` in the place of `old`. If it was in use, the two swap, so no intent is left bare. */
export function rebind(bindings: Bindings, old: string, code: string): Bindings {
  const swap = (key: string): string => (key === old ? code : key === code ? old : key);
  const swapped = Object.entries(bindings).map(([intent, keys]) => [intent, keys.map(swap)]);
  return Object.fromEntries(swapped) as Bindings;
}
