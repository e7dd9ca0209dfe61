/** The counters that a game's bot check keeps during a run. The referee stores them. */
export interface Evidence {
  /** Attempts, such as meteors shot, and how many were `uncanny`: too fast or exact for a person. */
  tries: number;
  uncanny: number;
  /** The tick at which the present try began, for a game whose state does not say. */
  since: number;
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
