import { beside, WAYS, type Way } from './rules/grid';
import type { State } from './rules/state';
import { beginSearch, hasFound, moveSearch, type Search } from './search';

export type SolverMode = 'show' | 'walk';

/** The search starts slowly enough to follow, and speeds up so that a big maze is soon done. */
const FIRST_MOVES_PER_BEAT = 0.3;
const DOUBLING_BEATS = 90;
/** Auto-walk hurries along a route that would take longer than this on foot. */
const LONGEST_WALK_BEATS = 900;

/** Free play's Show path and Auto-walk. Of all this, only Auto-walk's steps reach the log. */
export class Solver {
  mode: SolverMode | null = $state(null);
  found = $state(false);
  search: Search | null = null;
  #beats = 0;
  #movesDue = 0;
  #walked = 0;

  /** Whether it is searching or walking, rather than idle or leaving a route on show. */
  get busy(): boolean {
    return this.mode === 'walk' || (this.mode === 'show' && !this.found);
  }

  /** Starts `mode` from `tile`, or stops it if it is already running. */
  toggle(mode: SolverMode, tile: number): void {
    const again = this.mode === mode;
    this.stop();
    if (again) return;
    this.mode = mode;
    this.search = beginSearch(tile);
  }

  stop(): void {
    this.mode = this.search = null;
    this.found = false;
    this.#beats = this.#movesDue = this.#walked = 0;
  }

  /** Call once a beat (1/60 s). Advances the search, then returns the steps that are due. */
  beat({ maze, tuning }: State): Way[] {
    const search = this.search!;
    if (!this.found) {
      this.#movesDue += FIRST_MOVES_PER_BEAT * (1 + (this.#beats++ / DOUBLING_BEATS) ** 2);
      for (; this.#movesDue >= 1 && !hasFound(maze, search); this.#movesDue--) {
        moveSearch(maze, search);
      }
      this.found = hasFound(maze, search);
      if (this.found) this.#beats = 0;
      return [];
    }

    const route = search.stack;
    const beatsPerStep = Math.min(tuning.strideTicks, LONGEST_WALK_BEATS / route.length);
    const due = Math.min(route.length - 1, Math.floor(++this.#beats / beatsPerStep));
    const ways: Way[] = [];
    while (this.#walked < due) {
      const tile = route[this.#walked++]!;
      ways.push(WAYS.find((way) => beside(maze, tile, way) === route[this.#walked])!);
    }
    return ways;
  }
}
