import { dev } from '$app/environment';
import { updated } from '$app/state';

/** The first visit's own downloads are over by then, even on a slow line. */
const SETTLE_MS = 3000;
const CHECK_TIMEOUT_MS = 1000;

/** Has the arcade cached for offline play, once the page is idle. Plain http has no service workers. */
export function registerServiceWorker(): void {
  const register = (): void =>
    void navigator.serviceWorker?.register('/service-worker.js').catch(console.warn);
  if (!dev) setTimeout(() => (window.requestIdleCallback ?? setTimeout)(register), SETTLE_MS);
}

/** Whether the site has had a release since this tab loaded. With no quick answer, it has not. */
export function isTabStale(): Promise<boolean> {
  return new Promise((resolve) => {
    void updated.check().then(resolve);
    setTimeout(resolve, CHECK_TIMEOUT_MS, false);
  });
}
