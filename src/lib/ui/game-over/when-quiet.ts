import { on } from 'svelte/events';

/** Calls back once none of these events has come for `waitMs`. Returns a function that stops it. */
export function whenQuiet(types: string[], waitMs: number, callback: () => void): () => void {
  let timer = setTimeout(callback, waitMs);
  function restart(): void {
    clearTimeout(timer);
    timer = setTimeout(callback, waitMs);
  }
  const listeners = types.map((type) => on(window, type, restart, { capture: true }));
  return () => {
    clearTimeout(timer);
    for (const remove of listeners) remove();
  };
}
