/**
 * Keeps the screen on until the returned function is called. Plain http has no wake locks, and a
 * device that saves its battery may refuse one.
 */
export function keepScreenAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const release = (): void => void lock?.then((held) => held?.release());
  // The browser drops the lock whenever the tab is hidden.
  const request = (): void => {
    if (document.hidden) return;
    release();
    lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    release();
  };
}
