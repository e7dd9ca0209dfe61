export const TURN = 2 * Math.PI;

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

export const clamp01 = (value: number): number => clamp(value, 0, 1);

/** Each easing takes progress from 0 to 1, and holds still outside that range. */
export const easeIn = (progress: number): number => clamp01(progress) ** 2;
export const easeOut = (progress: number): number => 1 - (1 - clamp01(progress)) ** 3;

/** Overshoots by a tenth before it comes to 1. */
export function easeOutBack(progress: number): number {
  const left = clamp01(progress) - 1;
  return 1 + 2.7 * left ** 3 + 1.7 * left ** 2;
}

/** Swings from 0 to 1 and back, once a period. */
export const pulse = (seconds: number, periodSeconds: number): number =>
  0.5 - 0.5 * Math.cos((seconds / periodSeconds) * TURN);

/** What is left of `value` after `seconds`, the same at any frame rate. */
export const decay = (value: number, seconds: number, halfLifeSeconds: number): number =>
  value * 0.5 ** (seconds / halfLifeSeconds);

/** `from` after it has eased towards `to` for `seconds`. The gap halves every `halfLife` seconds. */
export const approach = (from: number, to: number, seconds: number, halfLife: number): number =>
  to + decay(from - to, seconds, halfLife);

/** The item at `index`, starting again from the first after the last. */
export const cycle = <Item>(items: readonly Item[], index: number): Item =>
  items.at(Math.floor(index) % items.length)!;

/** Looks random, from 0 to 1, but is always the same for the same arguments: for scenery. */
export function scatter(index: number, salt: number): number {
  const wave = Math.sin(index * 127.1 + salt * 311.7) * 43_758.5453;
  return wave - Math.floor(wave);
}
