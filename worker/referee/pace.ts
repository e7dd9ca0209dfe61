// Tells real-time play from slow motion and fast-forward, by comparing the two sides' clocks.
import type { Clock } from '../../src/lib/engine/rules';
import { MS_PER_TICK } from '../../src/lib/engine/time';
import type { Chunk } from '../../src/lib/protocol/schemas';

const MAX_DEBT_MS = 4000;
/** What honest clocks drift by, as a share of time played and of time paused or waited. */
const PLAYED_ALLOWANCE = 0.02;
const IDLE_ALLOWANCE = 0.01;

const MAX_LEAD_MS = 2000;
const LEAD_ALLOWANCE = 0.03;

/** The two sides' clocks when a chunk arrived, and the slow motion that they have shown so far. */
export interface Pace {
  playedMs: number;
  /** Paused, or waiting to be sent. */
  idleMs: number;
  /** The referee's elapsed time that the browser has not accounted for. */
  lagMs: number;
  debtMs: number;
}

export const STARTING_PACE: Pace = { playedMs: 0, idleMs: 0, lagMs: 0, debtMs: 0 };

/** Debt never goes below zero, so fast play cannot be saved up and spent on slow motion. */
export function judgePace(
  clock: Clock,
  before: Pace,
  { to, pausedMs = 0, waitedMs = 0 }: Pick<Chunk, 'to' | 'pausedMs' | 'waitedMs'>,
  elapsedMs: number,
): Pace {
  if (clock === 'turns') return before;
  const playedMs = to * MS_PER_TICK;
  const idleMs = (clock === 'pausable' ? pausedMs : 0) + waitedMs;
  const lagMs = elapsedMs - playedMs - idleMs;
  const allowedMs =
    PLAYED_ALLOWANCE * (playedMs - before.playedMs) + IDLE_ALLOWANCE * (idleMs - before.idleMs);
  const debtMs = Math.max(0, before.debtMs + lagMs - before.lagMs - allowedMs);
  return { playedMs, idleMs, lagMs, debtMs };
}

export function isOnPace(pace: Pace): boolean {
  return pace.debtMs <= MAX_DEBT_MS;
}

export function isTooFast(clock: Clock, ticks: number, elapsedMs: number): boolean {
  const leadMs = ticks * MS_PER_TICK - elapsedMs;
  return clock !== 'turns' && leadMs > MAX_LEAD_MS + LEAD_ALLOWANCE * elapsedMs;
}
