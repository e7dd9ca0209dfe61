import type { Run } from '../run/run';

/** The game loop of one run. `LocalMatch` runs the rules here; `RemoteMatch` leaves them to the referee. */
export interface Match {
  readonly run: Run;
  /** What the player may see: the state, or of a secret game its view. */
  readonly view: unknown;
  readonly over: boolean;
  /** How far the next tick has come, from 0 to 1. */
  readonly between: number;
  /** Whether `pause` stops the clock. */
  readonly pausable: boolean;
  frame(elapsedMs: number): void;
  /** Has the match wait for its first `resume`. That is no pause, unless `pause` follows. */
  open(): void;
  /** Saves and sends what has been played, and stops the clock if it can be stopped. */
  pause(): void;
  /** Call it as a countdown begins. If it gives a promise, `resume` must wait for that. */
  prepareResume?(): Promise<void> | undefined;
  resume(): void;
  quit(): void;
}

/** What a match needs from the page around it. */
export interface MatchHost {
  /** The player's actions in this beat. */
  actions(view: unknown): readonly number[];
  emit(event: unknown): void;
  save(run: Run): void;
  send(): void;
  /** The referee's seed for the play after this pause. Undefined if none comes in time. */
  freshSeed(): Promise<string | undefined>;
}
