import type { ServerResource } from './resource.svelte';

/** Soon at first, when a friend is likely to be playing, and then too seldom to use up the day's requests. */
const WAIT = { firstMs: 5000, growth: 1.5, longestMs: 60_000 };

/** Reads a resource again and again while it is wanted and the page is in view. Call it as a component is set up. */
export function keepFresh(resource: ServerResource<unknown>, isWanted: () => boolean): void {
  $effect(() => {
    if (!isWanted()) return;
    let timer: ReturnType<typeof setTimeout>;
    function readAfter(waitMs: number): void {
      timer = setTimeout(() => {
        // Reading again would drop an answer that is on its way, and begin the backoff anew.
        if (!document.hidden && !resource.error && !resource.isReading) resource.refresh();
        readAfter(Math.min(waitMs * WAIT.growth, WAIT.longestMs));
      }, waitMs);
    }
    readAfter(WAIT.firstMs);
    return () => clearTimeout(timer);
  });
}
