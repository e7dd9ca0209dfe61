import { vi } from 'vitest';

export const KEY = 'ada0'.repeat(8);

export const refusal = (code, status) => Response.json({ error: { code } }, { status });

/** The game with a scene that needs no canvas. */
export const withoutScene = (game) => ({ ...game, createScene: () => ({ react() {}, draw() {} }) });

/** An empty storage, and a window that has the focus. */
export function stubBrowser() {
  const stored = {};
  Object.setPrototypeOf(stored, {
    getItem: (key) => stored[key],
    setItem: (key, text) => (stored[key] = text),
    removeItem: (key) => delete stored[key],
  });
  vi.stubGlobal('localStorage', stored);
  vi.stubGlobal('document', { hasFocus: () => true });
}
