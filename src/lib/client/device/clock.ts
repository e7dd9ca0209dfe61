/** The two clocks are read a moment apart, and drift a little. Less than this is no setback. */
const LEAST_SETBACK_MS = 1000;

let last = { wall: Date.now(), steady: performance.now() };
let setbackMs = 0;

/**
 * `Date.now()`, but it keeps going forward when the device's clock is set back. `performance.now()`
 * alone would not do, since it stops while a device sleeps.
 */
export function now(): number {
  const [wall, steady] = [Date.now(), performance.now()];
  const lostMs = steady - last.steady - (wall - last.wall);
  if (lostMs > LEAST_SETBACK_MS) setbackMs += Math.round(lostMs);
  last = { wall, steady };
  return wall + setbackMs;
}
