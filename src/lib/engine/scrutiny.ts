import { MS_PER_TICK, TICKS_PER_SECOND } from './time';

/** How often each length of time came up, by its ticks. */
export type Tally = Record<number, number>;

/** The counters that a game's bot check keeps during a run. The referee stores them. */
export interface Evidence {
  /** Attempts, such as meteors shot, and how many were `uncanny`: too fast or exact for a person. */
  tries: number;
  uncanny: number;
  /** The tick at which the present try began, for a game whose state does not say. */
  since: number;
  /** How long the player took to answer something new. */
  waits?: Tally;
  /** The times from one press to the next, and the tick of the last. */
  gaps?: Tally;
  pressedAt?: number;
}

export const NO_EVIDENCE: Readonly<Evidence> = { tries: 0, uncanny: 0, since: 0 };

/**
 * One game's bot check: it spots play that no person could produce on a new setup. It is kept apart
 * from the game's rules, so that it changes no outcome and is never sent to a browser.
 */
export interface Scrutiny<State = unknown, Event = unknown> {
  /**
   * Updates `evidence` for each event as the referee replays a run. Not called on the `referee`
   * clock.
   */
  witness?(evidence: Evidence, event: Event, state: State, tick: number): void;
  /**
   * The reason to hold the run for the operator's review, if any. It states a fact and blames
   * nobody.
   */
  inhuman(evidence: Evidence, end: State): string | undefined;
}

export function countTry(evidence: Evidence, uncanny: boolean): void {
  evidence.tries++;
  if (uncanny) evidence.uncanny++;
}

/** Whether at least `least` tries, and more than half of all, were uncanny: too many to be luck. */
export function isHabit({ tries, uncanny }: Evidence, least: number): boolean {
  return uncanny >= least && 2 * uncanny > tries;
}

/** Two seconds. Longer times are tallied as this, which keeps a tally small. */
const LONGEST_TICKS = 2 * TICKS_PER_SECOND;

export function addTo(tally: Tally, ticks: number): void {
  const length = Math.min(ticks, LONGEST_TICKS);
  tally[length] = (tally[length] ?? 0) + 1;
}

export function countWait(evidence: Evidence, ticks: number): void {
  addTo((evidence.waits ??= {}), ticks);
}

export function countPress(evidence: Evidence, tick: number): void {
  if (evidence.pressedAt !== undefined) addTo((evidence.gaps ??= {}), tick - evidence.pressedAt);
  evidence.pressedAt = tick;
}

/** How many of a tally's times pass `test`. */
export function countOf(tally: Tally, test: (ticks: number) => boolean = () => true): number {
  let count = 0;
  for (const ticks in tally) if (test(Number(ticks))) count += tally[ticks]!;
  return count;
}

/** How many times fit a pattern, of how many in all. */
export interface Fit {
  fitting: number;
  total: number;
}

/** Whether `least` times fit, and of any further ones all but one in `perMisfit`. */
export function isPattern({ fitting, total }: Fit, least: number, perMisfit: number): boolean {
  return (total - fitting) * perMisfit <= total - least;
}

/** The most times that lie between some length, `shortestTicks` or more, and `reach` ticks above it. */
export function mostWithin(
  tally: Tally,
  reach: (ticks: number) => number,
  shortestTicks = 0,
): number {
  let most = 0;
  for (let from = shortestTicks; from + reach(from) < LONGEST_TICKS; from++) {
    let count = 0;
    for (let ticks = from; ticks <= from + reach(from); ticks++) count += tally[ticks] ?? 0;
    most = Math.max(most, count);
  }
  return most;
}

/**
 * The most waits that lie within a tenth either side of one length, give or take a tick. A person
 * as steady as any measured has about 3 in 4 there.
 */
export function steadiest(waits: Tally = {}, shortestTicks = 0): Fit {
  const fitting = mostWithin(waits, (ticks) => Math.round(ticks / 5) + 1, shortestTicks);
  return { fitting, total: countOf(waits) };
}

/** A slow device reads its keys once a frame, so anybody's keys can keep a quicker beat than this. */
const QUICKEST_BEAT_TICKS = 5;
/** A timer's beat falls between ticks, so two lengths fit it. On a quicker one too many would. */
const QUICKEST_TIMER_MS = 130;
const SLOWEST_TIMER_MS = 1000;

/** The most gaps that are whole beats of one clock, to the tick. No hand keeps time so well. */
export function onOneBeat(gaps: Tally = {}): Fit {
  const lengths = Object.keys(gaps)
    .map(Number)
    .filter((ticks) => ticks < LONGEST_TICKS);
  let fitting = 0;
  function tryBeat(beat: number): void {
    let count = 0;
    for (const ticks of lengths) {
      if (Math.abs(ticks - Math.round(ticks / beat) * beat) < 0.99) count += gaps[ticks]!;
    }
    fitting = Math.max(fitting, count);
  }
  for (let beat = QUICKEST_BEAT_TICKS; beat * MS_PER_TICK < QUICKEST_TIMER_MS; beat++)
    tryBeat(beat);
  for (let ms = QUICKEST_TIMER_MS; ms <= SLOWEST_TIMER_MS; ms++) tryBeat(ms / MS_PER_TICK);
  return { fitting, total: countOf(gaps, (ticks) => ticks < LONGEST_TICKS) };
}
