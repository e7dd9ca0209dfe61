// A run has the seal if it was played at full speed. Pace believes what the browser says of its
// pauses and waits. The seal believes only the referee's own clock, which stops from a pause that
// it hears of until it deals a fresh seed.
import { QUIT } from '../../src/lib/engine/log';
import { allowedPauses } from '../../src/lib/engine/reseeds';
import type { Clock } from '../../src/lib/engine/rules';
import { COUNTDOWN_MS, MS_PER_TICK } from '../../src/lib/engine/time';
import type { Chunk, Verdict } from '../../src/lib/protocol/schemas';

/** For the network, and for frames that a slow device drops. */
const FREE_BREAK_MS = 4000;
/** What honest clocks drift by, as a share of the time played. */
const PLAYED_ALLOWANCE = 0.02;
/** The way of a pause to the referee, and of its fresh seed back. */
const ROUND_TRIP_MS = 1600;

/** The play since the latest seed was dealt, and what came before it. */
export interface Stretch {
  dealtAt: number;
  fromTick: number;
  /** How many fresh seeds were taken before it, and the breaks in the stretches between those. */
  seeds: number;
  breakMs: number;
  /** Those with no fresh seed count too, since each is a point that a changed page could go back to. */
  pauses: number;
  /** When the referee heard of a pause at the run's present tick. */
  pausedAt?: number;
  /** The answer to that pause. It counts once the browser has played on with it. */
  resume?: { at: number; seed: string };
}

export const firstStretch = (dealtAt: number): Stretch => ({
  dealtAt,
  fromTick: 0,
  seeds: 0,
  pauses: 0,
  breakMs: 0,
});

/** The run's breaks, if the stretch ends at `tick`. Fast play makes up for no earlier break. */
function breakMsUntil(stretch: Stretch, tick: number, now: number): number {
  const elapsedMs = (stretch.pausedAt ?? now) - stretch.dealtAt;
  return stretch.breakMs + Math.max(0, elapsedMs - (tick - stretch.fromTick) * MS_PER_TICK);
}

type NextChunk = Pick<Chunk, 'from' | 'inputs' | 'seedsTaken'>;

/** The fresh seed that a chunk was played with, unless that never reached its browser. */
export function seedTakenBy({ seedsTaken }: NextChunk, stretch: Stretch): string | undefined {
  return (seedsTaken ?? Infinity) > stretch.seeds ? stretch.resume?.seed : undefined;
}

/** The stretch that the run's next chunk is part of. */
export function stretchOf(chunk: NextChunk, before: Stretch): Stretch {
  const { pausedAt, resume, ...stretch } = before;
  const pauses = stretch.pauses + 1;
  if (resume && seedTakenBy(chunk, before)) {
    const breakMs = breakMsUntil(before, chunk.from, resume.at);
    return { dealtAt: resume.at, fromTick: chunk.from, seeds: stretch.seeds + 1, breakMs, pauses };
  }
  // Play that goes on with the old seed makes the pause a break. Ending the run there plays nothing.
  const [tick, action] = chunk.inputs[0] ?? [];
  const endsInPause = tick === chunk.from && action === QUIT;
  return !pausedAt || endsInPause ? { ...stretch, pausedAt } : { ...stretch, pauses };
}

export function judgeSeal(
  clock: Clock,
  stretch: Stretch,
  ticks: number,
  finishedAt: number,
): Pick<Verdict, 'breakMs' | 'pauses' | 'unbroken'> {
  if (clock === 'turns') return {};
  const { seeds, pauses } = stretch;
  const breakMs = Math.round(breakMsUntil(stretch, ticks, finishedAt));
  // On the other clocks, any countdown is part of the ticks.
  const countdownsMs = clock === 'pausable' ? (seeds + 1) * COUNTDOWN_MS : 0;
  const allowedMs =
    FREE_BREAK_MS + countdownsMs + seeds * ROUND_TRIP_MS + PLAYED_ALLOWANCE * ticks * MS_PER_TICK;
  const unbroken = breakMs <= allowedMs && pauses <= allowedPauses(ticks);
  return { breakMs, pauses: pauses || undefined, unbroken };
}
