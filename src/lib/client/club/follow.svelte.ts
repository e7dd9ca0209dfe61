import { untrack } from 'svelte';
import type { ServerResource } from '../server/resource.svelte';
import { Throttle } from './throttle';

/**
 * Reads `resource` again when `version` changes, as a room's `scoresVersion` does. Verdicts can come
 * every second, so it reads at most once in `gapMs`. Call it while a component is set up.
 */
export function follow(
  resource: ServerResource<unknown>,
  version: () => unknown,
  gapMs = 1000,
): void {
  // A hidden page reads everything again when it is shown.
  const reading = new Throttle(() => document.hidden || resource.refresh(), gapMs);
  let known = untrack(version);
  $effect(() => {
    if (version() === known) return;
    known = version();
    untrack(() => reading.ask());
  });
  $effect(() => () => reading.stop());
}
